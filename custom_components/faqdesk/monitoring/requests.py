"""What is recorded of an HTTP request. None of it is the visitor's to choose."""

import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from sanic import Sanic
from sanic.request import Request
from sanic.response import HTTPResponse

from faqdesk.monitoring.logs import logs_are_json

logger = logging.getLogger(__name__)


class FinishedRequest(NamedTuple):
    route: str
    status: int
    error: str
    seconds: float


def after_each_request(app: Sanic, observe: Callable[[FinishedRequest], None]) -> None:
    clock = f"started_{id(observe)}"

    @app.on_request
    def start_clock(request: Request) -> None:
        setattr(request.ctx, clock, time.perf_counter())

    @app.on_response
    def stop_clock(request: Request, reply: HTTPResponse) -> None:
        # Sanic calls this twice for a streamed response.
        if (started := vars(request.ctx).pop(clock, None)) is None:
            return
        seconds = round(time.perf_counter() - started, 5)
        route = f"/{request.route.path}" if request.route else "other"
        observe(FinishedRequest(route, reply.status, getattr(request.ctx, "error", ""), seconds))


def log_requests(app: Sanic) -> None:
    """Only for a log that a program reads. In a terminal, these lines would bury the rest."""
    if logs_are_json():
        after_each_request(app, lambda one: logger.info("request", extra={"fields": one._asdict()}))
