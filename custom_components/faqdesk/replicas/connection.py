"""The Redis server that the environment names."""

import os

from redis import Redis, RedisError

from faqdesk_models.errors import OptionError

REDIS_VARIABLE = "FAQDESK_REDIS_URL"
_TIMEOUT = 1  # Rasa calls its lock store on the event loop, so every visitor waits this long.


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
