"""Options that several commands share, with the defaults that Rasa's own commands have."""

from pathlib import Path

import click

from faqdesk.importing.layout import CONFIG, DATA, domain_in


def _existing(_: click.Context, __: click.Parameter, paths: tuple[Path, ...]) -> tuple[Path, ...]:
    for path in paths:
        if not path.exists():
            raise click.ClickException(
                f'There is no "{path}" here. Run this in the bot\'s folder, or give --data.'
            )
    return paths


data_option = click.option(
    "--data",
    type=click.Path(path_type=Path),
    multiple=True,
    default=[DATA],
    show_default=True,
    callback=_existing,
    help="A file or folder of training data. May be repeated.",
)
config_option = click.option(
    "--config",
    type=click.Path(path_type=Path),
    default=CONFIG,
    show_default=True,
    help="The file with the importers and the pipeline.",
)
domain_option = click.option(
    "--domain",
    type=click.Path(path_type=Path),
    default=lambda: domain_in(Path()),
    help="The domain's file or folder.  [default: domain.yml]",
)
