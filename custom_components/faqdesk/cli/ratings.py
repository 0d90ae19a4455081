"""`faqdesk ratings`"""

import click

from faqdesk.cli.database import project_database


@click.command()
def ratings() -> None:
    """Print the visitors' thumbs for the project in this folder as CSV."""
    from faqdesk.storage.ratings import all_ratings
    from faqdesk_actions.hand_off.tickets import timestamp
    from faqdesk_actions.spreadsheet import as_csv

    with project_database() as database:
        stored = all_ratings(database)
    rows = [[timestamp(r.rated_at), r.rating, r.faq, r.conversation, r.message_id] for r in stored]
    click.echo(as_csv([["time", "rating", "faq", "conversation", "message"], *rows]), nl=False)
