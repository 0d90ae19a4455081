"""Starts Rasa's server for the project in the current folder, or says why it cannot."""

import asyncio
import logging
import socket
import tarfile
import warnings
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import click
from rasa.core.agent import Agent, load_agent
from rasa.core.channels.channel import InputChannel
from rasa.core.run import close_resources, configure_app, create_http_input_channels
from rasa.core.utils import AvailableEndpoints
from rasa.model import get_latest_model
from rasa.shared.exceptions import RasaException
from rasa.utils.common import configure_logging_and_warnings, update_sanic_log_level
from rasa.utils.endpoints import EndpointConfig
from rasa.utils.io import configure_colored_logging
from rasa.utils.log_utils import configure_structlog
from sanic import Sanic

from faqdesk.channels.web import WebChannel
from faqdesk.serving.actions import ActionProcess, runs_elsewhere
from faqdesk_actions.look_up.table import report_table_problems
from faqdesk_models.errors import ArchiveError, FaqdeskError, OptionError


def serve_project(host: str, port: int) -> None:
    if not Path("credentials.yml").is_file():
        raise FaqdeskError("There is no credentials.yml here. Run this in a project's folder.")
    model = get_latest_model("models")
    if model is None:
        raise FaqdeskError("There is no model in models/. Run `rasa train` first.")
    _configure_logs()
    with _settings_in("endpoints.yml"):
        endpoints = AvailableEndpoints.read_endpoints("endpoints.yml")
    with _settings_in("credentials.yml"):
        channels = create_http_input_channels(None, "credentials.yml")
    listener = _listen(host, port)
    report_table_problems()
    app = configure_app(channels, enable_api=False, port=port, endpoints=endpoints)

    @app.before_server_start
    async def load(app: Sanic, _: object) -> None:
        with _settings_in("endpoints.yml"):
            app.ctx.agent = await load_agent(endpoints=endpoints)
        load_model(app.ctx.agent, model)

    @app.after_server_start
    async def announce(app: Sanic, _: object) -> None:
        click.echo(f"The bot is up: {address_to_open(host, port, channels)}")

    app.register_listener(close_resources, "after_server_stop")
    update_sanic_log_level()
    with ExitStack() as cleanup:
        if not runs_elsewhere(endpoints.action):
            _attach(cleanup.enter_context(closing(ActionProcess())), app, endpoints)
        app.run(sock=listener)


@contextmanager
def _settings_in(file: str) -> Iterator[None]:
    """Only Rasa's own commands print its errors without a traceback."""
    try:
        yield
    except RasaException as error:
        raise OptionError(f"{file} cannot be used. {error}") from error


def _configure_logs() -> None:
    configure_logging_and_warnings()
    configure_colored_logging(None)
    configure_structlog()
    # The model is loaded a moment later.
    warnings.filterwarnings("ignore", "No valid configuration given to load agent")
    # A start that fails ends in one message. Sanic would add a traceback and a warning.
    warnings.filterwarnings("ignore", "coroutine 'Loop.create_server' was never awaited")
    logging.getLogger("sanic.error").addFilter(
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], FaqdeskError))
    )


def _attach(actions: ActionProcess, app: Sanic, endpoints: AvailableEndpoints) -> None:
    endpoints.action = endpoints.action or EndpointConfig()
    endpoints.action.url = actions.url

    @app.before_server_start
    async def watch(app: Sanic, _: object) -> None:
        await actions.wait_until_up()
        app.ctx.actions_watcher = asyncio.create_task(actions.keep_running())

    @app.before_server_stop
    async def stop_watching(app: Sanic, _: object) -> None:
        app.ctx.actions_watcher.cancel()


def address_to_open(host: str, port: int, channels: list[InputChannel]) -> str:
    """Give the sample page if there is one. A browser cannot open 0.0.0.0."""
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    origin = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    web = next((channel for channel in channels if isinstance(channel, WebChannel)), None)
    if web is None:
        return origin
    return f"{origin}/webhooks/{web.name()}/{'demo' if web.settings.demo else 'widget.js'}"


def load_model(agent: Agent, model: str) -> None:
    """Rasa's own loader logs a failure, and then serves with no model."""
    try:
        agent.load_model(model)
    except (RasaException, tarfile.TarError, zlib.error, EOFError, OSError, ValueError) as error:
        raise ArchiveError(
            f"{model} cannot be loaded: {error}\n"
            "Remove that file to serve the model before it, or run `rasa train --force`."
        ) from error


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise FaqdeskError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
