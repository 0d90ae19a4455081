"""How often one visitor may call each route."""

import logging
import time
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import limits
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from faqdesk.channels.web.rejection import Rejection
from faqdesk.replicas.connection import connect, failing_fast, redis_url

logger = logging.getLogger(__name__)

_SWEEP_SECONDS = 60


def _address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    # Some proxies add the port: 192.0.2.1:443, [2001:db8::1]:443.
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


class _OwnCounts(MemoryStorage):
    """limits looks through all its keys every 10 ms, which slows down with each new visitor."""

    _next_sweep = 0.0

    def _MemoryStorage__schedule_expiry(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + _SWEEP_SECONDS
            super()._MemoryStorage__schedule_expiry()  # type: ignore[misc]


class RateLimiter:
    """Counts by network address, since anyone can start a new conversation."""

    def __init__(self, rate: str, trusted_proxies: Iterable[str]) -> None:
        self._limits = limits.parse_many(rate)
        self._proxies = [ip_network(proxy) for proxy in trusted_proxies]
        self._own_counts = _OwnCounts()
        self._counts: MemoryStorage | RedisStorage = self._own_counts
        if url := redis_url():
            self._counts = RedisStorage(url, connection_pool=connect(url).connection_pool)

    def visitor(self, peer: str, forwarded_for: str) -> str:
        """Give the last address before our own proxies. Anything earlier is the visitor's claim."""
        address = _address(peer)
        for hop in reversed(forwarded_for.split(",")):
            earlier = _address(hop)
            if not (address and earlier and any(address in proxy for proxy in self._proxies)):
                break
            address = earlier
        if isinstance(address, IPv6Address):
            # One household holds a whole /64.
            return address.packed[:8].hex()
        return str(address)

    def count(self, visitor: str, route: str, allowance: int = 1) -> None:
        """Count one request, and reject it if it is over `allowance` times the rate."""
        try:
            with failing_fast():
                self._count_in(self._counts, visitor, route, allowance)
        except RedisError as error:
            logger.warning("This replica counts requests by itself, as Redis failed: %s", error)
            self._count_in(self._own_counts, visitor, route, allowance)

    def _count_in(
        self, counts: MemoryStorage | RedisStorage, visitor: str, route: str, allowance: int
    ) -> None:
        # The moving window of limits 2 never forgets a visitor's key; the fixed one does.
        windows = FixedWindowRateLimiter(counts)
        for base in self._limits:
            limit = type(base)(base.amount * allowance, base.multiples)
            if not windows.hit(limit, route, visitor):
                reset, _ = windows.get_window_stats(limit, route, visitor)
                wait = max(1, int(reset - time.time()) + 1)
                raise Rejection(
                    429,
                    "too_many_requests",
                    f"The limit is {limit}. Try again in {wait} s.",
                    {"Retry-After": str(wait)},
                )
