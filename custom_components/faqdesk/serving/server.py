"""Starts Rasa's server for the project in the current folder, or says why it cannot."""

import asyncio
import gc
import logging
import socket
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click
from rasa.core.brokers.broker import EventBroker
from rasa.core.channels.channel import InputChannel
from rasa.core.lock_store import LockStore
from rasa.core.run import close_resources, configure_app, create_http_input_channels
from rasa.core.tracker_store import TrackerStore
from rasa.core.utils import AvailableEndpoints
from rasa.shared.exceptions import RasaException
from rasa.shared.utils.io import read_config_file
from rasa.utils.common import configure_logging_and_warnings, update_sanic_log_level
from rasa.utils.endpoints import EndpointConfig
from sanic import Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from faqdesk.archives import archives_in
from faqdesk.channels.failures import BotFailed
from faqdesk.channels.rest import mend_rest
from faqdesk.channels.web import WebChannel
from faqdesk.monitoring.logs import configure_logs, mask_logs_of
from faqdesk.monitoring.metrics import serve_metrics
from faqdesk.monitoring.requests import log_requests
from faqdesk.questions.recording import record_questions
from faqdesk.replicas.locks import share_locks
from faqdesk.review.routes import serve_review
from faqdesk.serving.actions import ActionProcess, runs_elsewhere
from faqdesk.serving.agent import Services
from faqdesk.serving.live_model import LiveModel
from faqdesk.serving.running import RunningBot
from faqdesk.serving.shutdown import stop_gracefully
from faqdesk_actions.database import open_database
from faqdesk_actions.database_url import TRACKER_STORE
from faqdesk_actions.look_up.table import report_table_problems
from faqdesk_actions.retention import keep_deleting_expired
from faqdesk_models.errors import FaqdeskError, OptionError
from faqdesk_models.sessions import answer_on_one_thread

logger = logging.getLogger(__name__)

_MODELS = Path("models")
_BACKLOG = 1024  # With Sanic's 100, a rush of visitors would wait seconds to connect.


def serve_project(host: str, port: int) -> None:
    if not Path("credentials.yml").is_file():
        raise FaqdeskError("There is no credentials.yml here. Run this in a project's folder.")
    if not archives_in(_MODELS):
        raise FaqdeskError("There is no model in models/. Run `rasa train` first.")
    _configure_logs()
    answer_on_one_thread()
    with _settings_in("endpoints.yml"):
        endpoints = AvailableEndpoints.read_endpoints("endpoints.yml")
    share_locks(endpoints)
    with _settings_in("credentials.yml"):
        channels = mend_rest(create_http_input_channels(None, "credentials.yml"))
    listener = _listen(host, port)
    report_table_problems()
    app = configure_app(channels, enable_api=False, port=port, endpoints=endpoints)
    bot = _assemble(app, endpoints)

    @app.after_server_start
    async def announce(app: Sanic, _: object) -> None:
        click.echo(f"The bot is up: {address_to_open(host, port, channels)}")

    update_sanic_log_level()
    with ExitStack() as cleanup:
        if not runs_elsewhere(endpoints.action):
            _attach_actions(cleanup.enter_context(closing(ActionProcess())), bot)
        _attach_parts(bot)
        stop_gracefully(app, bot.services)
        app.run(sock=listener, backlog=_BACKLOG)


def _attach_parts(bot: RunningBot) -> None:
    """Add what runs beside the channels: routes, background jobs and observers of turns."""
    bot.in_background(bot.model.keep_following)
    keep_deleting_expired(bot.database)
    mask_logs_of(bot.app)
    log_requests(bot.app)
    serve_metrics(bot)
    record_questions(bot)
    serve_review(bot)


def _assemble(app: Sanic, endpoints: AvailableEndpoints) -> RunningBot:
    if endpoints.model:
        raise OptionError(
            "endpoints.yml names a model server, but `faqdesk serve` takes its models from "
            "models/. Remove `models:` there, or use `rasa run`."
        )
    project = Path.cwd()
    database = open_database(project)
    with _settings_in("endpoints.yml"):
        store = TrackerStore.create(endpoints.tracker_store or EndpointConfig(type=TRACKER_STORE))
        services = Services(endpoints, store, LockStore.create(endpoints.lock_store))
    model = LiveModel(_MODELS, services, lambda agent: setattr(app.ctx, "agent", agent))

    @app.before_server_start
    async def load(app: Sanic, loop: asyncio.AbstractEventLoop) -> None:
        with _settings_in("endpoints.yml"):
            store.event_broker = await EventBroker.create(endpoints.event_broker, loop)
        # Or each full collection would stop the bot, to walk through all that Rasa imports.
        gc.freeze()
        await model.start()

    @app.exception(BotFailed)
    def unavailable(request: Request, failure: BotFailed) -> HTTPResponse:
        logger.error("A visitor got no answer: %s.", failure)
        return response.text("The bot could not answer. Its log says why.", 503)

    app.register_listener(close_resources, "after_server_stop")
    return RunningBot(app, project, database, services, model)


@contextmanager
def _settings_in(file: str) -> Iterator[None]:
    """Only Rasa's own commands print its errors without a traceback."""
    try:
        yield
    except RasaException as error:
        raise OptionError(f"{file} cannot be used. {error}") from error
    except (AttributeError, TypeError) as error:
        # Rasa takes each section for a mapping, unchecked.
        for name, section in read_config_file(file).items():
            if not isinstance(section, dict | None):
                raise OptionError(
                    f"{file} cannot be used. Under '{name}', write each setting on an indented "
                    "line of its own, as `name: value`, with a plain space after the colon."
                ) from error
        raise


def _configure_logs() -> None:
    configure_logs()
    configure_logging_and_warnings(logging.getLogger().level, filter_repeated_logs=False)
    # A start that fails ends in one message. Sanic would add a traceback and a warning.
    warnings.filterwarnings("ignore", "coroutine 'Loop.create_server' was never awaited")
    logging.getLogger("sanic.error").addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], FaqdeskError))
    )


def _attach_actions(actions: ActionProcess, bot: RunningBot) -> None:
    endpoints = bot.services.endpoints
    endpoints.action = endpoints.action or EndpointConfig()
    endpoints.action.url = actions.url
    bot.in_background(actions.keep_running)

    @bot.app.before_server_start
    async def wait(app: Sanic, _: object) -> None:
        await actions.wait_until_up()


def address_to_open(host: str, port: int, channels: list[InputChannel]) -> str:
    """Give the sample page if there is one. A browser cannot open 0.0.0.0."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    web = next((channel for channel in channels if isinstance(channel, WebChannel)), None)
    if web is None:
        return origin
    return f"{origin}/webhooks/{web.name()}/{'demo' if web.settings.demo else 'widget.js'}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise FaqdeskError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
