"""Keeps an action server running for as long as the bot does.

It is a process of its own, so that a project's blocking action holds up no answer.
"""

import asyncio
import logging
import socket
import subprocess
import sys
from contextlib import suppress

import aiohttp
from rasa.utils.endpoints import EndpointConfig

from faqdesk_models.errors import FaqdeskError

logger = logging.getLogger(__name__)

_RASA_DEFAULTS = ("http://localhost:5055/webhook", "http://127.0.0.1:5055/webhook")


def runs_elsewhere(endpoint: EndpointConfig | None) -> bool:
    """Tell whether the owner named an action server, in place of Rasa's usual local one."""
    return endpoint is not None and (endpoint.url or "").rstrip("/") not in ("", *_RASA_DEFAULTS)


class ActionProcess:
    def __init__(self) -> None:
        # Bound here, so that the port is ours alone, and calls wait while the child restarts.
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._child = self._start()

    @property
    def url(self) -> str:
        return f"{self._address}/webhook"

    async def wait_until_up(self) -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=1)) as session:
            while self._child.poll() is None:
                with suppress(aiohttp.ClientError, asyncio.TimeoutError):
                    async with session.get(f"{self._address}/health"):
                        return
        raise FaqdeskError("The actions did not start. The lines above say why.")

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(2)
            if (status := self._child.poll()) is not None:
                logger.error("The action server ended with status %d. Starting it again.", status)
                self._child = self._start()

    def close(self) -> None:
        try:
            self._child.terminate()
            self._child.wait(5)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()
        self._listener.close()

    def _start(self) -> subprocess.Popen[bytes]:
        descriptor = self._listener.fileno()
        return subprocess.Popen(
            [sys.executable, "-m", "faqdesk.serving.action_server", str(descriptor)],
            stdin=subprocess.PIPE,
            pass_fds=[descriptor],
            # Ctrl+C then reaches the bot alone, which finishes its requests first.
            start_new_session=True,
        )
