"""`faqdesk tickets`"""

import click

from faqdesk.cli.database import project_database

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
    from faqdesk_actions.hand_off.tickets import Tickets, timestamp
    from faqdesk_actions.spreadsheet import as_csv

    with project_database() as database:
        stored = Tickets(database).all()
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
        for ticket in stored
    ]
    click.echo(as_csv([_HEADER, *rows]), nl=False)
