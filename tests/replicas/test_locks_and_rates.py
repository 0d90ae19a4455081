"""What replicas share through Redis, each replica being a client of its own."""

import asyncio
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from rasa.core.utils import AvailableEndpoints
from rasa.utils.endpoints import EndpointConfig

from faqdesk.channels.failures import BotFailed
from faqdesk.channels.web.rate import RateLimiter
from faqdesk.channels.web.rejection import Rejection
from faqdesk.replicas.connection import connect
from faqdesk.replicas.locks import AtomicLockStore, share_locks
from faqdesk_models.errors import OptionError
from tests.replicas.services import Redis, needs

pytestmark = needs(Redis)


@pytest.fixture
def redis(monkeypatch):
    with Redis() as server:
        monkeypatch.setenv("FAQDESK_REDIS_URL", server.url)
        yield server


def lock_store(redis):
    return AtomicLockStore(connect(redis.url))


def test_no_two_replicas_draw_the_same_ticket(redis):
    stores = [lock_store(redis) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        drawn = pool.map(lambda store: [store.issue_ticket("chat") for _ in range(25)], stores)
    assert sorted(ticket for tickets in drawn for ticket in tickets) == list(range(100))


def test_a_killed_replicas_ticket_runs_out_and_leaves_no_key(redis):
    dead, alive = lock_store(redis), lock_store(redis)
    dead.issue_ticket("abandoned", 60)
    assert 0 < alive.red.ttl("lock:abandoned") <= 61
    started = time.time()
    dead.issue_ticket("chat", 0.3)

    async def take_turn():
        async with alive.lock("chat"):
            return time.time()

    assert asyncio.run(take_turn()) >= started + 0.3
    assert alive.red.keys() == [b"lock:abandoned"]


def test_a_turn_stands_if_redis_goes_during_it_and_none_starts_until_it_is_back(redis):
    store = lock_store(redis)

    async def take_turn(work=lambda: None):
        async with store.lock("chat"):
            work()

    asyncio.run(take_turn(redis.stop))
    with pytest.raises(BotFailed, match="lock store"):
        asyncio.run(take_turn())
    redis.start()
    asyncio.run(take_turn())


def test_a_rate_holds_across_replicas_and_on_each_while_redis_is_down(redis):
    first, second = RateLimiter("2/hour", []), RateLimiter("2/hour", [])

    def use_up(one, other, visitor):
        one.count(visitor, "message")
        other.count(visitor, "message")
        with pytest.raises(Rejection) as refusal:
            one.count(visitor, "message")
        assert int(refusal.value.headers["Retry-After"]) > 3000

    use_up(first, second, "before")
    redis.stop()
    use_up(first, first, "during")
    redis.start()
    use_up(first, second, "after")


def test_a_redis_that_hangs_is_waited_for_once(redis, monkeypatch):
    monkeypatch.setattr("faqdesk.replicas.connection._resting_until", 0)
    monkeypatch.setattr("faqdesk.replicas.connection._REST_SECONDS", 600)
    store, limiter = lock_store(redis), RateLimiter("2/hour", [])
    redis.process.send_signal(signal.SIGSTOP)
    try:
        limiter.count("visitor", "message")
        with pytest.raises(BotFailed, match="a moment ago"):
            asyncio.run(store.lock("chat").__aenter__())
    finally:
        redis.process.send_signal(signal.SIGCONT)


def test_counting_in_memory_starts_no_thread_for_each_request(monkeypatch):
    limiter = RateLimiter("2/hour", [])
    limiter.count("first", "message")
    limiter._own_counts.timer.join()
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a sweep was started"))
    limiter.count("second", "message")


@pytest.mark.parametrize(
    ("address", "advice"),
    [
        ("hunter2@127.0.0.1:{port}", "like redis://"),
        ("redis://:hunter2@127.0.0.1:port", "like redis://"),
        ("redis://:hunter2@127.0.0.1:{port}", "check FAQDESK_REDIS_URL"),
    ],
)
def test_a_bad_address_is_a_message_without_the_password(redis, address, advice):
    with pytest.raises(OptionError, match=advice) as error:
        connect(address.format(port=redis.port))
    assert "hunter2" not in str(error.value)


def test_two_lock_stores_are_an_error(redis):
    with pytest.raises(OptionError, match="Remove one"):
        share_locks(AvailableEndpoints(lock_store=EndpointConfig(type="in_memory")))
