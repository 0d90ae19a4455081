"""Where a project's database is. The bot, the actions and the commands all ask here."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from sqlalchemy.engine import URL, make_url
from sqlalchemy.exc import ArgumentError

from faqdesk_models.errors import OptionError

URL_VARIABLE = "FAQDESK_DATABASE_URL"
TRACKER_STORE = "faqdesk.TrackerStore"
# Those of Rasa's SQL store
URL_SETTINGS = ("url", "dialect", "port", "db", "username", "password", "query")


def database_path(project: Path) -> Path:
    """Give the SQLite file of a project that names no database."""
    return project / ".faqdesk" / "faqdesk.db"


def database_url(project: Path, settings: Mapping[str, Any] | None = None) -> URL:
    """The environment comes first, and then the tracker store's settings in endpoints.yml."""
    source = URL_VARIABLE
    if given := os.environ.get(URL_VARIABLE, "").strip():
        settings = {"url": given, "dialect": ""}
    else:
        source = "tracker_store in endpoints.yml"
        settings = _store_settings(project) if settings is None else settings
    try:
        url = _joined(settings)
    except (ArgumentError, ValueError, TypeError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql")
    if url.get_backend_name() == "sqlite" and not url.host and url.database != ":memory:":
        path = project / url.database if url.database else database_path(project)
        return URL.create("sqlite", database=str(path.absolute()))
    # The value is not repeated, as it may hold a password.
    raise OptionError(
        f"{source} names no PostgreSQL database or SQLite file. Write the address like "
        "postgresql://USER:PASSWORD@HOST:5432/NAME or sqlite:////var/lib/faqdesk/faqdesk.db."
    )


def _joined(settings: Mapping[str, Any]) -> URL:
    given = {name: str(value) for name, value in settings.items() if value is not None}
    if "://" in given.get("url", ""):
        return make_url(given["url"])
    server = make_url(f"{given.get('dialect', 'sqlite')}://{given.get('url', '')}")
    return server.set(
        username=given.get("username"),
        password=given.get("password"),
        port=int(given["port"]) if "port" in given else None,
        database=given.get("db"),
        query={name: str(value) for name, value in dict(settings.get("query") or {}).items()},
    )


def tracker_store_in(project: Path) -> dict[str, Any]:
    path = project / "endpoints.yml"
    try:
        endpoints = yaml.safe_load(path.read_bytes()) if path.is_file() else None
    except yaml.YAMLError as error:
        raise OptionError(f"endpoints.yml cannot be used. {error}") from error
    store = endpoints.get("tracker_store") if isinstance(endpoints, dict) else None
    return store if isinstance(store, dict) else {}


def _store_settings(project: Path) -> dict[str, Any]:
    store = tracker_store_in(project)
    if store.get("type") != TRACKER_STORE:
        return {}
    return {
        name: os.path.expandvars(value) if isinstance(value, str) and "${" in value else value
        for name, value in store.items()
    }
