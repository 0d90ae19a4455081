"""`faqdesk restore`."""

from pathlib import Path

import click


@click.command()
@click.option(
    "--adapt",
    "samples",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A UTF-8 text file with diacritics, whose wording to favour. May be repeated.",
)
def restore(samples: tuple[Path, ...]) -> None:
    """Add Vietnamese diacritics to standard input, line by line."""
    from faqdesk_models.diacritics import Restorer

    restorer = Restorer.general().adapted(line for path in samples for line in _lines(path))
    # As bytes, so that line ends and stray bytes pass through, whatever the terminal's encoding is.
    for line in click.get_binary_stream("stdin"):
        restored = restorer.restore(line.decode(errors="surrogateescape"))
        click.echo(restored.encode(errors="surrogateescape"), nl=False)


def _lines(path: Path) -> list[str]:
    try:
        return path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise click.ClickException(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
