"""`faqdesk restore`."""

import sys
from collections.abc import Iterable, Iterator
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

    texts = (line for path in samples for line in _lines(path.read_bytes().splitlines(), path))
    restorer = Restorer.general().adapted(texts)
    # As bytes, so that line ends pass through, whatever the terminal's encoding is.
    for line in _lines(sys.stdin.buffer, "standard input"):
        click.echo(restorer.restore(line).encode(), nl=False)


def _lines(lines: Iterable[bytes], source: Path | str) -> Iterator[str]:
    for number, line in enumerate(lines, start=1):
        try:
            yield line.decode()
        except UnicodeDecodeError as error:
            raise click.ClickException(
                f"Line {number} of {source} is not UTF-8 text. Save the text as UTF-8."
            ) from error
