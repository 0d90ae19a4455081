"""What stands between the public and every POST route: origin, rate, size and error statuses."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse
from sanic_cors.core import SANIC_CORS_EVALUATED

from faqdesk.channels.failures import BotFailed
from faqdesk.channels.web.bodies import read_bytes
from faqdesk.channels.web.origins import canonical_origin, check_origin
from faqdesk.channels.web.rate import RateLimiter
from faqdesk.channels.web.rejection import Rejection
from faqdesk.channels.web.settings import WebSettings

logger = logging.getLogger(__name__)

Route = Callable[[Request, bytes], Awaitable[dict[str, Any]]]
Handler = Callable[[Request], Coroutine[Any, Any, HTTPResponse]]


class Guard:
    def __init__(self, settings: WebSettings) -> None:
        self._settings = settings
        self._limiter = RateLimiter(settings.rate_limit, settings.trusted_proxies)
        self._running: set[asyncio.Task[dict[str, Any]]] = set()

    def protect(self, route: Route, allowance: int = 1) -> Handler:
        """Make a Sanic handler, to be added with `stream=True`."""

        async def handler(request: Request) -> HTTPResponse:
            try:
                content = await self._admit(request, route.__name__, allowance)
                reply = response.json(await self._finish(route, request, content))
            except Rejection as rejection:
                reply = error_response(request, rejection)
            reply.headers["Cache-Control"] = "no-store"
            let_page_read(request, reply)
            return reply

        return handler

    async def _admit(self, request: Request, route: str, allowance: int) -> bytes:
        content = await read_bytes(request, self._settings.max_body_bytes)
        # Before the count, or any site could use up its own visitors' allowance.
        check_origin(request, self._settings.allowed_origins)
        forwarded_for = ",".join(request.headers.getall("x-forwarded-for", ()))
        self._limiter.count(self._limiter.visitor(request.ip, forwarded_for), route, allowance)
        return content

    async def _finish(self, route: Route, request: Request, content: bytes) -> dict[str, Any]:
        # Sanic cancels a handler whose client has left. A turn cut off there would have run its
        # actions but stored nothing, so it runs on in a task of its own.
        task = asyncio.create_task(_run(route, request, content))
        self._running.add(task)
        task.add_done_callback(self._forget)
        done, _ = await asyncio.wait([task], timeout=self._settings.timeout)
        if not done:
            raise Rejection(504, "timeout", f"No answer in {self._settings.timeout:g} s.")
        return task.result()

    def _forget(self, task: asyncio.Task[dict[str, Any]]) -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # If nobody waits any more, asyncio would log it a second time.


async def _run(route: Route, request: Request, content: bytes) -> dict[str, Any]:
    with without_crashing():
        return await route(request, content)


@contextmanager
def without_crashing() -> Iterator[None]:
    """Log any failure of the block, and raise a 503 in its place."""
    try:
        yield
        return
    except Rejection:
        raise
    except BotFailed as failure:
        logger.error("A visitor got no answer: %s.", failure)
    except Exception:
        logger.exception("A visitor got no answer.")
    raise Rejection(503, "bot_failed", "The bot could not answer. Its log says why.")


def error_response(request: Request, rejection: Rejection) -> HTTPResponse:
    request.ctx.error = rejection.code  # for the metrics and the log
    body = {"error": rejection.code, "message": str(rejection)}
    return response.json(body, rejection.status, rejection.headers)


def let_page_read(request: Request, reply: HTTPResponse) -> None:
    """Let any page read the reply: an unlisted one gets only the message on what to list."""
    origin = request.headers.get("origin", "")
    reply.headers["Access-Control-Allow-Origin"] = origin if canonical_origin(origin) else "*"
    reply.headers["Vary"] = ", ".join(filter(None, [reply.headers.get("Vary"), "Origin"]))
    # Under `rasa run --cors`, Rasa would add the header again, and browsers reject two.
    setattr(request.ctx, SANIC_CORS_EVALUATED, True)
