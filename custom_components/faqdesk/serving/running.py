"""A served bot, as the parts that attach to `faqdesk serve` see it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from sanic import Sanic
from sqlalchemy.engine import Engine

from faqdesk.serving.agent import Services
from faqdesk.serving.live_model import LiveModel
from faqdesk.serving.turns import TurnObserver

logger = logging.getLogger(__name__)

_RESTART_SECONDS = 5

Job = Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class RunningBot:
    app: Sanic
    project: Path
    database: Engine
    services: Services
    # Loaded by the time that a route, a job or an observer runs
    model: LiveModel

    def after_each_turn(self, observer: TurnObserver) -> None:
        self.services.observers.append(observer)

    def in_background(self, job: Job) -> None:
        """Run it from the start, again if it raises, and cancel it after the last turn."""
        tasks: list[asyncio.Task[None]] = []

        @self.app.after_server_start
        async def start(app: Sanic, _: object) -> None:
            tasks.append(asyncio.create_task(_until_it_returns(job)))

        @self.app.after_server_stop
        async def stop(app: Sanic, _: object) -> None:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _until_it_returns(job: Job) -> None:
    while True:
        try:
            return await job()
        except Exception:
            logger.exception("A background job failed. It starts again in %d s.", _RESTART_SECONDS)
        await asyncio.sleep(_RESTART_SECONDS)
