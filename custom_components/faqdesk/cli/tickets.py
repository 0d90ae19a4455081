"""`faqdesk tickets`"""

from pathlib import Path

import click

_HEADER = [
    "number",
    "created_at",
    "contact",
    "channel",
    "conversation",
    "delivered_at",
    "transcript",
]


@click.command()
def tickets() -> None:
    """Print the tickets of the project in this folder as CSV."""
    from faqdesk_actions.database import database_path, open_database
    from faqdesk_actions.hand_off.tickets import Tickets, timestamp
    from faqdesk_actions.spreadsheet import as_csv

    project = Path.cwd()
    exists = database_path(project).exists()
    if not exists and not Path("config.yml").is_file():
        raise click.ClickException("There is no config.yml here. Run this in a project's folder.")
    rows = [
        [
            ticket.number,
            timestamp(ticket.created_at),
            ticket.contact,
            ticket.channel,
            ticket.conversation,
            timestamp(ticket.delivered_at),
            "\n".join(f"{m['from']}: {' '.join(m['text'].split())}" for m in ticket.transcript),
        ]
        for ticket in (Tickets(open_database(project)).all() if exists else ())
    ]
    click.echo(as_csv([_HEADER, *rows]), nl=False)
