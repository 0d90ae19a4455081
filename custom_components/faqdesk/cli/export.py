"""`faqdesk export`."""

from pathlib import Path

import click

from faqdesk.cli.project_options import data_option


@click.command()
@data_option
def export(data: tuple[Path, ...]) -> None:
    """Print the sheets as Rasa YAML."""
    from faqdesk.importing.export import as_rasa_yaml
    from faqdesk_models.sheets import read_faqs

    # As bytes, because Rasa reads UTF-8 whatever the terminal's encoding is.
    click.echo(as_rasa_yaml(read_faqs(data)).encode(), nl=False)
