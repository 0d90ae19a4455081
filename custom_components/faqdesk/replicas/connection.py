"""The Redis server that the environment names."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from redis import Redis, RedisError
from redis import TimeoutError as RedisTimeout

from faqdesk_models.errors import OptionError

REDIS_VARIABLE = "FAQDESK_REDIS_URL"
_TIMEOUT = 1  # Rasa calls its lock store on the event loop, so every visitor waits this long.
_REST_SECONDS = 4

_resting_until = 0.0


def redis_url() -> str:
    """Give the address, which is empty for a bot that runs alone."""
    return os.environ.get(REDIS_VARIABLE, "").strip()


def connect(url: str) -> Redis:
    """Give a client that reconnects by itself. No error shows the address: it holds a password."""
    try:
        client = Redis.from_url(url, socket_timeout=_TIMEOUT, socket_connect_timeout=_TIMEOUT)
        client.ping()
    except (ValueError, TypeError):
        raise OptionError(
            f"{REDIS_VARIABLE} is no Redis address. Write it like redis://:password@host:6379/0."
        ) from None
    except RedisError as error:
        raise OptionError(
            f"Redis cannot be used: {str(error).rstrip('.')}. Start it, or check {REDIS_VARIABLE}."
        ) from None
    return client


@contextmanager
def failing_fast() -> Iterator[None]:
    """After a time-out, leave Redis alone for a while, or requests would queue to wait for it."""
    global _resting_until
    if time.monotonic() < _resting_until:
        raise RedisTimeout("Redis did not reply a moment ago")
    try:
        yield
    except RedisTimeout:
        _resting_until = time.monotonic() + _REST_SECONDS
        raise
