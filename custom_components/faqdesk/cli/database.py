"""The database of the project in the current folder, for the commands that use it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from sqlalchemy.engine import Engine


@contextmanager
def project_database() -> Iterator["Engine"]:
    from sqlalchemy.exc import SQLAlchemyError

    from faqdesk_actions.database import cause_of, open_database
    from faqdesk_actions.database_url import URL_VARIABLE, database_path

    project = Path.cwd()
    signs = (project / "config.yml", project / "endpoints.yml", database_path(project))
    if not os.environ.get(URL_VARIABLE) and not any(sign.is_file() for sign in signs):
        raise click.ClickException("There is no config.yml here. Run this in a project's folder.")
    try:
        yield open_database(project)
    except SQLAlchemyError as error:
        raise click.ClickException(f"The database failed: {cause_of(error)}.") from error
