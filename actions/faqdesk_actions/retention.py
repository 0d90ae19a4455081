"""Deletes visitors' data from every table: when it is old, or when a visitor asks."""

import logging
import os
import threading
import time
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from functools import cache

import sqlalchemy as sa
from sqlalchemy.engine import Engine

from faqdesk_actions.database import cause_of
from faqdesk_actions.tables import VisitorData, metadata
from faqdesk_models.errors import OptionError

logger = logging.getLogger(__name__)

RETENTION_VARIABLE = "FAQDESK_RETENTION_DAYS"
DEFAULT_DAYS = 90
_MOST_DAYS = 36_500
_BATCH = 1000  # SQLite has one writer at a time, and the visitors' turns must get theirs.


def retention_time() -> timedelta | None:
    """Give how long visitors' data is kept, or None for ever."""
    given = os.environ.get(RETENTION_VARIABLE, "").strip() or str(DEFAULT_DAYS)
    if given == "forever":
        return None
    try:
        if 0 < float(given) <= _MOST_DAYS:
            return timedelta(days=float(given))
    except ValueError:
        pass
    raise OptionError(
        f"{RETENTION_VARIABLE} is {given!r}. Give a number of days above 0, or the word forever."
    )


def erase_conversation(engine: Engine, conversation: str) -> dict[str, int]:
    """Delete all that is stored about it, and give the number of rows by table."""
    with engine.begin() as connection:
        counts = {
            table.name: connection.execute(
                table.delete().where(table.c[columns.conversation] == conversation)
            ).rowcount
            for table, columns in _visitor_tables()
        }
    _empty_journal(engine)
    return counts


def delete_expired(engine: Engine, retention: timedelta) -> int:
    """Delete the rows that are older than that, and give their number."""
    cutoff = datetime.now(timezone.utc) - retention
    total = 0
    for table, columns in _visitor_tables():
        (key,) = table.primary_key
        first, *others = (table.c[name] for name in columns.expires_from)
        since = sa.func.coalesce(first, *others) if others else first
        is_epoch = isinstance(since.type, sa.Float)
        is_old = since < (cutoff.timestamp() if is_epoch else cutoff.replace(tzinfo=None))
        deletion = table.delete().where(key.in_(sa.select(key).where(is_old).limit(_BATCH)))
        while True:
            started = time.monotonic()
            with engine.begin() as connection:
                deleted = connection.execute(deletion).rowcount
            total += deleted
            if deleted < _BATCH:
                break
            time.sleep(time.monotonic() - started)
    if total:
        _empty_journal(engine)
    return total


@cache
def keep_deleting_expired(engine: Engine) -> None:
    """Do so now and every hour, in a thread. A second call starts no second one."""
    if retention := retention_time():
        threading.Thread(target=_keep_deleting, args=(engine, retention), daemon=True).start()


def _keep_deleting(engine: Engine, retention: timedelta) -> None:
    while True:
        try:
            if deleted := delete_expired(engine, retention):
                logger.info("Deleted %d rows that were past the retention time.", deleted)
        except sa.exc.SQLAlchemyError as error:
            logger.error("Old conversations were not deleted this time: %s.", cause_of(error))
        time.sleep(max(1, min(3600, retention.total_seconds() / 10)))


def _visitor_tables() -> Iterator[tuple[sa.Table, VisitorData]]:
    for table in metadata.sorted_tables:
        if columns := table.info.get("visitor_data"):
            yield table, columns


def _empty_journal(engine: Engine) -> None:
    """SQLite's log still holds the pages as they were before the deletion."""
    if engine.dialect.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
