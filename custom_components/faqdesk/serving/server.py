"""Starts Rasa's server for the project in the current folder, or says why it cannot."""

import socket
import tarfile
import zlib
from pathlib import Path

import click
from rasa.core.agent import Agent, load_agent
from rasa.core.run import close_resources, configure_app, create_http_input_channels
from rasa.core.utils import AvailableEndpoints
from rasa.model import get_latest_model
from rasa.shared.exceptions import RasaException
from rasa.utils.common import configure_logging_and_warnings, update_sanic_log_level
from rasa.utils.log_utils import configure_structlog
from sanic import Sanic

from faqdesk_models.errors import ArchiveError, FaqdeskError


def serve_project(host: str, port: int) -> None:
    if not Path("credentials.yml").is_file():
        raise FaqdeskError("There is no credentials.yml here. Run this in a project's folder.")
    model = get_latest_model("models")
    if model is None:
        raise FaqdeskError("There is no model in models/. Run `rasa train` first.")
    configure_logging_and_warnings()
    configure_structlog()
    endpoints = AvailableEndpoints.read_endpoints("endpoints.yml")
    channels = create_http_input_channels(None, "credentials.yml")
    listener = _listen(host, port)
    app = configure_app(channels, enable_api=False, port=port, endpoints=endpoints)

    @app.before_server_start
    async def load(app: Sanic, _: object) -> None:
        app.ctx.agent = await load_agent(endpoints=endpoints)
        load_model(app.ctx.agent, model)

    @app.after_server_start
    async def announce(app: Sanic, _: object) -> None:
        click.echo(f"The bot is up: http://{host}:{port}/webhooks/faqdesk/demo")

    app.register_listener(close_resources, "after_server_stop")
    update_sanic_log_level()
    app.run(sock=listener)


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
