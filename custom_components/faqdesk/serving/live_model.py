"""Serves the newest model that works, and follows the models/ folder as it changes."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable
from pathlib import Path

from faqdesk.archives import Archive, add_archive, archives_in
from faqdesk.serving.agent import Services, ServingAgent
from faqdesk.serving.trial import load_and_try
from faqdesk_models.errors import ArchiveError

logger = logging.getLogger(__name__)

POLL_SECONDS = 1
# The cause may pass, as a full disk does.
_RETRY_SECONDS = 300


class LiveModel:
    """A turn ends with the agent that it began with, so a swap disturbs none."""

    agent: ServingAgent

    def __init__(
        self, folder: Path, services: Services, on_swap: Callable[[ServingAgent], None]
    ) -> None:
        self.folder = folder
        self.rejections = 0
        self._services = services
        self._on_swap = on_swap
        self._archive: Archive | None = None
        self._rejected: dict[Archive, float] = {}
        self._changing = asyncio.Lock()

    @property
    def name(self) -> str:
        return self.agent.model_name

    async def start(self) -> None:
        failures = await self._serve_newest(archives_in(self.folder))
        if self._archive is None:
            raise ArchiveError("\n".join([*map(str, failures), "Run `rasa train --force`."]))
        self._report(failures)

    async def keep_following(self) -> None:
        earlier: list[Archive] = []
        while True:
            await asyncio.sleep(POLL_SECONDS)
            async with self._changing:
                listed = await asyncio.to_thread(archives_in, self.folder)
                # Rasa writes an archive in place, so one that still changes is not whole.
                if listed == earlier:
                    self._report(await self._serve_newest(listed))
                earlier = listed

    async def publish(self, path: Path) -> None:
        """Serve an archive from elsewhere, and add it to the folder for the other replicas.

        If it does not work or cannot be copied, raise `ArchiveError` and change nothing.
        """
        async with self._changing:
            agent = await self._tried(path)
            try:
                archive = await asyncio.to_thread(add_archive, path, self.folder)
            except OSError as error:
                raise ArchiveError(f"Cannot write to {self.folder}: {error.strerror}.") from error
            self._swap(agent, archive)

    async def _serve_newest(self, archives: list[Archive]) -> list[ArchiveError]:
        now = time.monotonic()
        self._rejected = {archive: at for archive, at in self._rejected.items() if at > now}
        failures = []
        for archive in archives:
            if archive == self._archive:
                break
            if archive in self._rejected:
                continue
            try:
                self._swap(await self._tried(archive.path), archive)
                break
            except ArchiveError as failure:
                self._rejected[archive] = now + _RETRY_SECONDS
                failures.append(failure)
        return failures

    async def _tried(self, path: Path) -> ServingAgent:
        agent = ServingAgent(self._services)
        await asyncio.to_thread(load_and_try, agent, path)
        return agent

    def _swap(self, agent: ServingAgent, archive: Archive) -> None:
        self.agent, self._archive = agent, archive
        self._on_swap(agent)
        logger.info("Now serving %s.", self.name)
        # The old model's parts refer to each other. Its last turns have ended by then.
        asyncio.get_running_loop().call_later(60, gc.collect)

    def _report(self, failures: list[ArchiveError]) -> None:
        self.rejections += len(failures)
        for failure in failures:
            logger.error("A model was rejected, and %s answers instead. %s", self.name, failure)
