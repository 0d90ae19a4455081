"""Opens a project's database, on SQLite or PostgreSQL, and brings its tables up to date."""

import logging
import sqlite3
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from filelock import FileLock
from sqlalchemy.engine import URL, Connection, Engine

from faqdesk_actions.database_url import database_path, database_url
from faqdesk_models.errors import FaqdeskError

VERSION_TABLE = "faqdesk_version"

# With hidden parameters, no error carries a visitor's text into a log.
_ENGINE = {"future": True, "hide_parameters": True, "pool_timeout": 10}
# Without these, a server that is gone holds a turn for many minutes.
_POSTGRESQL_TIMEOUTS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "10000",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
}
_MIGRATION_LOCK = int.from_bytes(b"faqdesk", "big")

logging.getLogger("alembic").setLevel(logging.WARNING)


class DatabaseError(FaqdeskError):
    """The database cannot be opened."""


def open_database(project: Path, settings: Mapping[str, Any] | None = None) -> Engine:
    """Give the process's one engine for it, which any thread may use and which reconnects."""
    url = database_url(project, settings)
    is_file = url.drivername == "sqlite"
    name = url.database if is_file else f"The database {url.set(query={})!r}"
    try:
        if is_file and not (path := Path(url.database)).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path == database_path(project).absolute():
                (path.parent / ".gitignore").write_text("*\n")
            path.touch(mode=0o600)  # It holds visitors' messages and contacts.
        return _sqlite(url) if is_file else _postgresql(url)
    except CommandError as error:
        raise DatabaseError(f"{name} comes from a later faqdesk. Upgrade faqdesk.") from error
    except (OSError, sa.exc.DBAPIError) as error:
        if "already exists" in cause_of(error):
            remedy = "Another program made that table. Give faqdesk a database of its own."
        elif is_file:
            remedy = "Check its permissions and the free disk space, or restore it from a backup."
        else:
            remedy = "Check the address, and that the server runs and lets this user make tables."
        raise DatabaseError(f"{name} cannot be used: {cause_of(error)}. {remedy}") from error


def cause_of(error: Exception) -> str:
    """Give the driver's first line, for a log. PostgreSQL's later lines may quote a row."""
    cause = getattr(error, "orig", None) or error
    return str(cause).strip().partition("\n")[0] or type(cause).__name__


@cache
def _sqlite(url: URL) -> Engine:
    engine = sa.create_engine(
        url,
        poolclass=sa.pool.QueuePool,
        connect_args={"check_same_thread": False, "timeout": 10},
        **_ENGINE,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # A commit outlives a power cut, and a deleted row leaves no trace in the file.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")

    # SQLite does not wait for another process that is changing the journal mode.
    with FileLock(f"{url.database}.lock"), engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Python's sqlite3 starts no transaction for DDL.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        _migrate(connection)
    return engine


@cache
def _postgresql(url: URL) -> Engine:
    timed = url.set(query=_POSTGRESQL_TIMEOUTS | dict(url.query))
    engine = sa.create_engine(timed, pool_pre_ping=True, **_ENGINE)
    with engine.begin() as connection:
        # Replicas that start together take turns.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        _migrate(connection)
    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "faqdesk_actions:migrations")
    command.upgrade(config, "head")
