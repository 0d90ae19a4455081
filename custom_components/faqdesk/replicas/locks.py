"""Lets one replica at a time work on a conversation."""

import json
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from rasa.core.lock import TicketLock
from rasa.core.lock_store import LOCK_LIFETIME, LockError, RedisLockStore
from rasa.core.utils import AvailableEndpoints
from redis import Redis, RedisError
from redis.client import Pipeline

from faqdesk.channels.failures import BotFailed
from faqdesk.replicas.connection import REDIS_VARIABLE, connect, failing_fast, redis_url
from faqdesk_models.errors import OptionError

logger = logging.getLogger(__name__)


def share_locks(endpoints: AvailableEndpoints) -> None:
    if not (url := redis_url()):
        return
    if endpoints.lock_store is not None:
        raise OptionError(
            f"Both {REDIS_VARIABLE} and lock_store in endpoints.yml are set. Remove one of them."
        )
    endpoints.lock_store = AtomicLockStore(connect(url))


class AtomicLockStore(RedisLockStore):
    """Rasa's ticket lock, with each change to it in a transaction.

    Rasa reads a lock and then writes it, so two replicas can both draw the first ticket.
    """

    def __init__(self, client: Redis) -> None:
        super().__init__()
        self.red = client

    @asynccontextmanager
    async def lock(
        self,
        conversation_id: str,
        lock_lifetime: float = LOCK_LIFETIME,
        wait_time_in_seconds: float = 0.1,
    ) -> AsyncIterator[TicketLock]:
        try:
            async with super().lock(conversation_id, lock_lifetime, wait_time_in_seconds) as held:
                yield held
        except (RedisError, LockError) as error:
            raise BotFailed(f"the lock store failed ({error})") from None

    def issue_ticket(self, conversation_id: str, lock_lifetime: float = LOCK_LIFETIME) -> int:
        return self._change(conversation_id, lambda lock: lock.issue_ticket(lock_lifetime))

    def update_lock(self, conversation_id: str) -> None:
        self._change(conversation_id, TicketLock.remove_expired_tickets)

    def cleanup(self, conversation_id: str, ticket_number: int) -> None:
        try:
            self._change(conversation_id, lambda lock: lock.remove_ticket_for(ticket_number))
        except RedisError as error:
            # The turn is stored by now, so its answer stands.
            logger.warning("A conversation's lock is left to expire: %s", error)

    def _change(self, conversation_id: str, change: Callable[[TicketLock], Any]) -> Any:
        key = self.key_prefix + conversation_id

        def attempt(transaction: Pipeline) -> Any:
            stored: Any = transaction.get(key)
            lock = TicketLock.from_dict(json.loads(stored)) if stored else None
            lock = lock or self.create_lock(conversation_id)
            result = change(lock)
            transaction.multi()
            if lock.is_someone_waiting():
                # Without an expiry, the keys of a killed replica would stay for ever.
                remaining = max(ticket.expires for ticket in lock.tickets) - time.time()
                transaction.set(key, lock.dumps(), ex=max(1, int(remaining) + 1))
            else:
                transaction.delete(key)
            return result

        with failing_fast():
            return self.red.transaction(attempt, key, value_from_callable=True)
