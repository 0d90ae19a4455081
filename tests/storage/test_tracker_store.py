"""The store by itself, on SQLite and on PostgreSQL."""

import asyncio
import json
import resource
from contextlib import contextmanager
from datetime import datetime

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.brokers.file import FileEventBroker
from rasa.core.tracker_store import FailSafeTrackerStore, SQLTrackerStore
from rasa.shared.core.events import (
    BotUttered,
    ConversationPaused,
    ReminderScheduled,
    SessionStarted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity

from faqdesk import TrackerStore
from faqdesk.channels.failures import BotFailed
from faqdesk.storage.ratings import all_ratings, rate
from faqdesk.storage.writer import Change, Writer
from faqdesk_actions.database import VERSION_TABLE
from faqdesk_actions.hand_off.transcript import transcript_of
from faqdesk_actions.history import session_messages
from faqdesk_actions.tables import events, metadata
from tests.replicas.services import Postgres, needs
from tests.storage.helpers import add_turn, texts


@pytest.fixture
def store(database):
    return TrackerStore(window=2)


def talk(store, said, sender="visitor"):
    async def turns():
        for text in said:
            await add_turn(store, sender, str(text))

    asyncio.run(turns())


def whole(store, sender="visitor"):
    return texts(asyncio.run(store.retrieve_full_tracker(sender)))


def window(store):
    return asyncio.run(store.retrieve("visitor"))


def test_the_migrations_make_the_declared_tables(database):
    with database.connect() as connection:
        ours = {"include_name": lambda name, *_: name not in (VERSION_TABLE, "sqlite_sequence")}
        assert compare_metadata(MigrationContext.configure(connection, opts=ours), metadata) == []


def test_every_event_is_kept_once_in_rasas_own_form(store):
    talk(store, range(12))
    asyncio.run(store.save(window(store)))
    assert len(texts(window(store))) < 6
    assert list(asyncio.run(store.keys())) == ["visitor"]
    stock = SQLTrackerStore(host=store.engine.url.render_as_string(hide_password=False))
    assert whole(store) == whole(stock) == [str(number) for number in range(12)]
    stock.engine.dispose()


@settings(max_examples=15)
@given(text=st.text(st.characters()) | st.just("\x00 \ud83d"))
def test_any_text_comes_back_as_it_was(store, text):
    talk(store, [text])
    assert texts(window(store))[-1] == text


def test_a_pause_a_reminder_and_a_look_ups_row_outlast_the_window(store):
    lasting = [
        ConversationPaused(),
        ReminderScheduled("greet", datetime(2100, 1, 1), name="later"),
        BotUttered("Nine litres.", metadata={"look_up": "look_up_capacities", "row": "boot"}),
    ]
    talk(store, ["first"])
    asyncio.run(add_turn(store, "visitor", "second", *lasting))
    talk(store, range(10))
    assert "second" not in texts(window(store))
    assert [event for event in window(store).events if event in lasting] == lasting


def test_a_transcript_is_the_whole_session_and_no_earlier_one(store):
    talk(store, ["old"] * 4)
    tracker = window(store)
    tracker.update(SessionStarted())
    asyncio.run(store.save(tracker))
    talk(store, range(12))
    in_tracker = window(store).current_state(EventVerbosity.ALL)["events"]
    transcript = transcript_of(session_messages(store.engine, "visitor", in_tracker))
    assert [said["text"] for said in transcript] == [
        text for number in range(12) for text in (f"{number}", f"re: {number}")
    ]


def test_a_tracker_put_through_rasas_api_replaces_the_conversation(store):
    talk(store, range(6))
    asyncio.run(store.save(DialogueStateTracker.from_events("visitor", [UserUttered("only")])))
    assert whole(store) == ["only"]


def test_a_broker_gets_each_event_once(database, folder):
    talk(TrackerStore(window=2, event_broker=FileEventBroker(str(folder / "log"))), range(8))
    published = map(json.loads, (folder / "log").read_text().splitlines())
    assert [int(event["text"]) for event in published if event["event"] == "user"] == [*range(8)]


def test_waiting_turns_share_a_commit(store):
    commits, writer = [], Writer(store.engine)
    sa.event.listen(store.engine, "commit", commits.append)

    async def write_all():
        await asyncio.gather(*(writer.write(Change([], [row])) for row in range(50)))

    asyncio.run(write_all())
    assert len(commits) == 1


def test_a_refused_turn_fails_alone(store):
    async def save_all(senders):
        trackers = [DialogueStateTracker.from_events(s, [UserUttered("hi")]) for s in senders]
        return await asyncio.gather(*map(store.save, trackers), return_exceptions=True)

    assert asyncio.run(save_all(map(str, range(50)))) == [None] * 50
    before, refused, after = asyncio.run(save_all(["before", "\ud83d", "after"]))
    assert (before, type(refused), after) == (None, BotFailed, None)
    assert whole(store, "before") == whole(store, "after") == ["hi"]


def test_under_rasa_run_a_failed_read_does_not_wipe_the_conversation(store):
    talk(store, ["kept"])

    failures = [sa.exc.OperationalError("", None, OSError("gone"))]

    @sa.event.listens_for(store.engine, "before_cursor_execute")
    def fail_once(connection, cursor, statement, *_):
        if failures and statement.startswith("SELECT"):
            raise failures.pop()

    talk(FailSafeTrackerStore(store), ["lost", "next"])
    assert whole(store) == ["kept", "next"]


@contextmanager
def full_disk():
    """No file of this process can grow."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_fails_the_turn_and_not_the_next(folder):
    store = TrackerStore()
    talk(store, ["before"])
    with pytest.raises(BotFailed, match="could not be saved") as failure, full_disk():
        talk(store, ["private words"])
    assert "private" not in str(failure.value)
    talk(store, ["after"])
    assert whole(store) == ["before", "after"]


@needs(Postgres)
def test_postgresql_may_crash_and_come_back(folder, postgres, postgres_url):
    store = TrackerStore(host=postgres_url)
    talk(store, ["before"])
    postgres.stop()
    try:
        with pytest.raises(BotFailed, match="could not be read"):
            talk(store, ["during"])
    finally:
        postgres.start()
    talk(store, ["after"])
    assert whole(store) == ["before", "after"]
    with store.engine.connect() as connection:
        assert connection.scalar(sa.select(sa.func.count()).select_from(events)) == 8


def test_a_changed_thumb_replaces_the_first(database):
    for message, rating in [("a", "up"), ("b", "up"), ("a", "down")]:
        rate(database, "visitor", message, "faq/hours", rating)
    stored = {row.message_id: row.rating for row in all_ratings(database)}
    assert (stored, len(all_ratings(database))) == ({"a": "down", "b": "up"}, 2)
