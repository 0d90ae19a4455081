"""The `faqdesk` command. Each subcommand imports its heavy parts only when it runs."""

import os
from typing import Any

import click

from faqdesk.cli.check import check
from faqdesk.cli.erase import erase
from faqdesk.cli.evaluate import evaluate
from faqdesk.cli.export import export
from faqdesk.cli.init import init
from faqdesk.cli.ratings import ratings
from faqdesk.cli.restore import restore
from faqdesk.cli.rollback import rollback
from faqdesk.cli.serve import serve
from faqdesk.cli.tickets import tickets
from faqdesk.cli.unanswered import unanswered
from faqdesk_models.errors import FaqdeskError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except FaqdeskError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=Commands,
    commands=[
        check,
        erase,
        evaluate,
        export,
        init,
        ratings,
        restore,
        rollback,
        serve,
        tickets,
        unanswered,
    ],
)
@click.version_option(package_name="faqdesk")
def main() -> None:
    """Turn a sheet of questions and answers into a Rasa bot."""
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ["SQLALCHEMY_SILENCE_UBER_WARNING"] = "1"
