"""Rasa's SQL store, at a cost for each turn that does not grow with the conversation."""

import asyncio
import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from rasa.core import tracker_store as rasa_stores
from rasa.core.brokers.broker import EventBroker
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException
from sqlalchemy.engine import Row
from sqlalchemy.orm import sessionmaker

from faqdesk.channels.failures import BotFailed
from faqdesk.storage.window import window_of
from faqdesk.storage.writer import Change, Writer
from faqdesk_actions.database import cause_of, open_database
from faqdesk_actions.database_url import URL_SETTINGS
from faqdesk_actions.retention import keep_deleting_expired, retention_time
from faqdesk_actions.tables import events
from faqdesk_models.errors import FaqdeskError, OptionError
from faqdesk_models.options import reject_unknown

DEFAULT_WINDOW = 5

_WHOLE = (
    sa.select(events.c.id, events.c.data)
    .where(events.c.sender_id == sa.bindparam("sender"))
    .order_by(events.c.id)
)
_WINDOW = _WHOLE.where(events.c.in_window == sa.true())
_SENDERS = sa.select(events.c.sender_id).distinct()

# Rasa looks through all subclasses of Event for each event that it reads.
_event_class = cache(Event.resolve_by_type)
# The conversation that this request could not read
_unread: ContextVar[str | None] = ContextVar("faqdesk_unread", default=None)
_STORED = "_faqdesk_stored"


@dataclass
class _Stored:
    """How much of a tracker is in the database."""

    count: int = 0
    # The ids of the rows that its first events were read from
    rows: list[int] = field(default_factory=list)


class TrackerStore(rasa_stores.SQLTrackerStore):
    """Keeps every event, and gives Rasa a window of them. Its queries run in threads."""

    def __init__(
        self,
        domain: Domain | None = None,
        host: str | None = None,
        event_broker: EventBroker | None = None,
        window: int = DEFAULT_WINDOW,
        **settings: Any,
    ) -> None:
        try:
            reject_unknown(settings, [*URL_SETTINGS, "window"])
            if type(window) is not int or window < 2:
                raise OptionError(f"`window` is {window!r}. Give a number of turns, at least 2.")
            retention_time()
            self.engine = open_database(Path.cwd(), settings | {"url": host})
        except FaqdeskError as error:
            raise InvalidConfigException(f"faqdesk.TrackerStore: {error}") from error
        # The parent's own constructor would make its table without the migrations.
        rasa_stores.TrackerStore.__init__(self, domain, event_broker)
        self.sessionmaker = sessionmaker(self.engine)
        self.window = window
        self._readers = ThreadPoolExecutor(4, "database-reader")
        self._writer = Writer(self.engine)

    async def keys(self) -> Iterable[str]:
        return [sender for (sender,) in await self._read(_SENDERS)]

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return await self._tracker(sender_id, _WINDOW)

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        return await self._tracker(conversation_id, _WHOLE)

    async def save(self, tracker: DialogueStateTracker) -> None:
        """Add the tracker's new events. One that was not read here replaces the conversation."""
        sender, history = tracker.sender_id, list(tracker.events)
        stored = getattr(tracker, _STORED, None)
        if stored is None and _unread.get() == sender:
            # Under `rasa run`, a failed read starts a blank conversation. The real one must stay.
            raise BotFailed("the conversation could not be read")
        known = stored or _Stored()
        if new := history[known.count :]:
            kept = set(map(id, window_of(history, self.window)))
            read = zip(known.rows, history, strict=False)
            change = Change(
                added=[_row(sender, event, id(event) in kept) for event in new],
                retired=[row for row, event in read if id(event) not in kept],
                replaced=None if stored else sender,
            )
            with _failing_as("saved"):
                await self._writer.write(change)
            keep_deleting_expired(self.engine)
        setattr(tracker, _STORED, _Stored(len(history), known.rows))
        if self.event_broker:
            await self._stream_new_events(self.event_broker, new, sender)

    async def _read(self, query: sa.sql.Select, **values: str) -> list[Row]:
        def read() -> list[Row]:
            with self.engine.connect() as connection:
                return connection.execute(query, values).all()

        with _failing_as("read"):
            return await asyncio.get_running_loop().run_in_executor(self._readers, read)

    async def _tracker(self, sender: str, query: sa.sql.Select) -> DialogueStateTracker | None:
        _unread.set(sender)
        rows = await self._read(query, sender=sender)
        history = [_event(data) for _, data in rows]
        tracker = DialogueStateTracker.from_events(sender, history, self.domain.slots)
        setattr(tracker, _STORED, _Stored(len(rows), [row for row, _ in rows]))
        _unread.set(None)
        return tracker if rows else None


@contextmanager
def _failing_as(done: str) -> Iterator[None]:
    try:
        yield
    except (sa.exc.SQLAlchemyError, ValueError) as error:
        raise BotFailed(f"the conversation could not be {done} ({cause_of(error)})") from None


def _event(data: str) -> Event:
    fields = json.loads(data)
    return _event_class(fields["event"])._from_parameters(fields)


def _row(sender: str, event: Event, in_window: bool) -> dict[str, Any]:
    fields = event.as_dict()
    return {
        "sender_id": sender,
        "type_name": event.type_name,
        "timestamp": event.timestamp,
        "intent_name": getattr(event, "intent_name", None),
        "action_name": fields.get("name"),
        "data": json.dumps(fields, separators=(",", ":")),
        "in_window": in_window,
    }
