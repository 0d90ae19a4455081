"""`faqdesk rollback`"""

from pathlib import Path

import click


@click.command()
def rollback() -> None:
    """Go back to the model before the one that is served."""
    from faqdesk.serving.rollback import roll_back

    restored, moved = roll_back(Path("models"))
    for path in moved:
        click.echo(f"Withdrawn to {path}")
    click.echo(f"The model is now {restored}. A running `faqdesk serve` takes it within seconds.")
