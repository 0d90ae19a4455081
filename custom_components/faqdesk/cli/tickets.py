"""`faqdesk tickets`"""

import click

from faqdesk.cli.database import project_database


@click.command()
def tickets() -> None:
    """Print the tickets of the project in this folder as CSV."""
    from faqdesk_actions.hand_off.tickets import Tickets, as_rows
    from faqdesk_actions.spreadsheet import as_csv

    with project_database() as database:
        click.echo(as_csv(as_rows(Tickets(database).all())), nl=False)
