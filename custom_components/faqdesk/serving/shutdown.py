"""On SIGTERM or Ctrl+C, finishes the turns in progress before the server stops."""

import asyncio
import time
from typing import Any

from sanic import Sanic
from sanic.request import Request

from faqdesk.serving.agent import Services

_LONGEST_WAIT = 60  # Sanic cuts a request off after as long.


def stop_gracefully(app: Sanic, services: Services) -> None:
    """Call it last: Sanic runs the listeners of a stop in reverse order."""
    app.config.GRACEFUL_SHUTDOWN_TIMEOUT = _LONGEST_WAIT
    deadline = 0.0

    @app.before_server_stop
    async def start_clock(app: Sanic, _: object) -> None:
        nonlocal deadline
        deadline = time.monotonic() + _LONGEST_WAIT

    @app.on_response
    def hang_up(request: Request, _: object) -> None:
        # Sanic would take more requests on a connection that was busy, and cut one off at last.
        stream: Any = request.stream
        if app.is_stopping and stream:
            stream.keep_alive = False

    @app.after_server_stop
    async def finish_turns(app: Sanic, _: object) -> None:
        # Sanic waits for connections, but a turn goes on when its visitor has left.
        while services.turns_in_progress and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
