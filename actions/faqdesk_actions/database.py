"""A project's own database. To change a table, add a file to migrations/versions/."""

from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.engine import URL, Engine

from faqdesk_models.errors import FaqdeskError

VERSION_TABLE = "faqdesk_version"

metadata = sa.MetaData()


class DatabaseError(FaqdeskError):
    """The database cannot be opened."""


def database_path(project: Path) -> Path:
    return project / ".faqdesk" / "faqdesk.db"


def open_database(project: Path) -> Engine:
    """Give the database with the newest tables, and make it if there is none."""
    path = database_path(project)
    try:
        if not path.exists():
            path.parent.mkdir(exist_ok=True)
            (path.parent / ".gitignore").write_text("*\n")
            path.touch(mode=0o600)  # It holds visitors' contacts.
            _migrated.cache_clear()
        return _migrated(path)
    except CommandError as error:
        raise DatabaseError(f"{path} comes from a later faqdesk. Upgrade faqdesk.") from error
    except (OSError, sa.exc.DBAPIError) as error:
        raise DatabaseError(
            f"{path} cannot be used: {getattr(error, 'orig', error)}. "
            "Check its permissions and the free disk space, or restore it from a backup."
        ) from error


@cache
def _migrated(path: Path) -> Engine:
    # With hidden parameters, no error carries a visitor's text into a log.
    url = URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, future=True, hide_parameters=True)
    with engine.begin() as connection:
        # Python's sqlite3 starts no transaction for DDL. This also keeps a second process waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "faqdesk_actions:migrations")
        command.upgrade(config, "head")
    return engine
