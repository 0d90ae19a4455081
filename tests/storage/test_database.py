"""Where the database is, how it is upgraded, and how long it keeps what."""

import asyncio
import csv
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta

import pytest
import sqlalchemy as sa
import yaml
from alembic import command
from alembic.config import Config
from click.testing import CliRunner
from rasa.core.tracker_store import TrackerStore as RasaStore
from rasa.core.utils import AvailableEndpoints
from rasa.shared.exceptions import InvalidConfigException

from faqdesk import TrackerStore
from faqdesk.cli import main
from faqdesk.storage.ratings import all_ratings, rate
from faqdesk_actions.database import open_database
from faqdesk_actions.database_url import URL_VARIABLE, database_path, database_url
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_actions.retention import RETENTION_VARIABLE, delete_expired, erase_conversation
from faqdesk_actions.tables import ratings, tickets
from tests.actions.helpers import eventually
from tests.replicas.services import Postgres, needs
from tests.storage.helpers import add_turn, texts
from tests.support.rasa import free_port

DAY = 86_400


def write_store(folder, **settings):
    store = {"type": "faqdesk.TrackerStore", **settings}
    (folder / "endpoints.yml").write_text(yaml.safe_dump({"tracker_store": store}))


def test_rasas_settings_name_the_database_unless_the_variable_does(folder, monkeypatch):
    monkeypatch.setenv("PASSWORD", "p@ss/word")
    login = {"username": "bot", "password": "${PASSWORD}"}
    write_store(folder, dialect="postgresql", url="db.example", port=6543, db="chats", **login)
    assert database_url(folder) == sa.engine.URL.create(
        "postgresql", "bot", "p@ss/word", "db.example", 6543, "chats"
    )
    monkeypatch.setenv(URL_VARIABLE, "postgres://bot@other.example/all?sslmode=require")
    assert str(database_url(folder)) == "postgresql://bot@other.example/all?sslmode=require"


def test_the_store_and_the_tickets_open_the_same_file(folder):
    write_store(folder, dialect="sqlite", db="kept/chats.db")
    store = RasaStore.create(AvailableEndpoints.read_endpoints("endpoints.yml").tracker_store)
    assert store.engine is open_database(folder)
    assert (folder / "kept" / "chats.db").stat().st_size


@pytest.mark.parametrize(
    ("settings", "environment", "message"),
    [
        ({"windows": 9}, {}, "Did you mean 'window'"),
        ({"window": "9"}, {}, "Give a number of turns"),
        ({"host": "db.example"}, {}, "tracker_store in endpoints.yml names no PostgreSQL"),
        ({}, {URL_VARIABLE: "mysql://bot:secret@host/db"}, f"{URL_VARIABLE} names no PostgreSQL"),
        ({}, {URL_VARIABLE: "bot:secret@host"}, f"{URL_VARIABLE} names no PostgreSQL"),
        ({}, {URL_VARIABLE: "postgresql://bot:secret@127.0.0.1:{port}/db"}, "the server runs"),
        *[({}, {RETENTION_VARIABLE: days}, "or the word forever") for days in ("0", "nan", "9d")],
    ],
)
def test_a_bad_setting_is_a_message(folder, monkeypatch, settings, environment, message):
    for name, value in environment.items():
        monkeypatch.setenv(name, value.format(port=free_port()))
    with pytest.raises(InvalidConfigException, match=message) as error:
        TrackerStore(**settings)
    assert "secret" not in str(error.value)


def test_the_table_of_rasas_own_store_is_left_alone(folder):
    with closing(sqlite3.connect("rasa.db")) as theirs:
        theirs.execute("CREATE TABLE events (id INTEGER)")
        with pytest.raises(InvalidConfigException, match="a database of its own"):
            TrackerStore(db="rasa.db")
        assert theirs.execute("SELECT name FROM sqlite_master").fetchall() == [("events",)]


def test_an_earlier_database_is_upgraded_with_its_tickets(folder):
    database_path(folder).parent.mkdir()
    with sa.create_engine(f"sqlite:///{database_path(folder)}").begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "faqdesk_actions:migrations")
        command.upgrade(config, "001")
        connection.exec_driver_sql(
            "INSERT INTO tickets VALUES (7, 'id', '2027-01-01 00:00:00', 'chat', 'rest', "
            "'a@example.com', '[]', 0, NULL, NULL)"
        )
    assert [ticket.number for ticket in Tickets(open_database(folder)).all()] == [7]
    assert all_ratings(open_database(folder)) == []


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgresql", marks=needs(Postgres))])
def test_replicas_may_start_together_on_an_empty_database(request, folder, monkeypatch, kind):
    if kind == "postgresql":
        monkeypatch.setenv(URL_VARIABLE, request.getfixturevalue("postgres_url"))
    with ThreadPoolExecutor(4) as pool:  # Each makes an engine, as none is ready yet.
        assert [all_ratings(engine) for engine in pool.map(open_database, [folder] * 4)] == [[]] * 4


def visit(database, sender, days_ago):
    """Leave a turn, a thumb, a delivered ticket and an undelivered one."""
    asyncio.run(add_turn(TrackerStore(), sender, f"said-{sender}", at=time.time() - days_ago * DAY))
    rate(database, sender, "1", "faq/hours", "up")
    then = datetime.utcnow() - timedelta(days=days_ago)
    for contact in ("delivered", "waiting"):
        Tickets(database).open(sender, "1", "web", contact, [{"text": f"said-{sender}"}])
    with database.begin() as connection:
        connection.execute(ratings.update().filter_by(conversation=sender).values(rated_at=then))
        own = tickets.update().filter_by(conversation=sender)
        connection.execute(own.values(created_at=then))
        connection.execute(own.filter_by(contact="delivered").values(delivered_at=then))


def left(database):
    return (
        list(asyncio.run(TrackerStore().keys())),
        [rating.conversation for rating in all_ratings(database)],
        [(ticket.conversation, ticket.contact) for ticket in Tickets(database).all()],
    )


def test_what_is_old_is_deleted_except_a_ticket_that_reached_nobody(database, monkeypatch):
    monkeypatch.setenv(RETENTION_VARIABLE, "forever")
    monkeypatch.setattr("faqdesk_actions.retention._BATCH", 3)
    visit(database, "old", 31)
    visit(database, "new", 29)
    assert delete_expired(database, timedelta(days=30)) == 6
    kept_tickets = [("old", "waiting"), ("new", "delivered"), ("new", "waiting")]
    assert left(database) == (["new"], ["new"], kept_tickets)


def test_a_store_in_use_deletes_what_is_over_ninety_days_old(folder, monkeypatch):
    monkeypatch.delenv(RETENTION_VARIABLE, raising=False)
    store = TrackerStore()
    asyncio.run(add_turn(store, "visitor", "old", at=time.time() - 91 * DAY))
    eventually(lambda: not asyncio.run(store.exists("visitor")))
    asyncio.run(add_turn(store, "visitor", "back again"))
    assert texts(asyncio.run(store.retrieve("visitor"))) == ["back again"]


def test_an_erased_visitor_is_in_no_table_and_no_file(database, folder):
    visit(database, "erased", 0)
    visit(database, "other", 0)
    erase_conversation(database, "erased")
    assert left(database) == (["other"], ["other"], [("other", "delivered"), ("other", "waiting")])
    if database.dialect.name == "sqlite":
        content = b"".join(path.read_bytes() for path in database_path(folder).parent.iterdir())
        assert b"said-other" in content
        assert b"said-erased" not in content


def test_the_command_prints_the_thumbs(database):
    rate(database, "web-1", "-message", "faq/hours", "down")
    printed = CliRunner().invoke(main, ["ratings"]).output
    (row,) = csv.DictReader(printed.lstrip("\ufeff").splitlines())
    assert (row["rating"], row["faq"], row["message"]) == ("down", "faq/hours", "'-message")
