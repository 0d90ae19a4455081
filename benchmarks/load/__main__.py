"""python -m benchmarks.load DATA [PART...]"""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from benchmarks import datasets, projects
from benchmarks.load import bots, faults, speed
from tests.replicas.services import Nginx, Postgres, Redis, find

PARTS = ("speed", "long", "crowd", "faults")
_LARGEST_DISK_TO_FILL = 1024**3


def _is_small(context: click.Context, option: click.Option, disk: Path | None) -> Path | None:
    if disk and shutil.disk_usage(disk).total > _LARGEST_DISK_TO_FILL:
        raise click.BadParameter("it will be filled, so give a file system of at most 1 GB.")
    return disk


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--seconds", default=15, type=click.IntRange(2, 240), help="Of each timed run.")
@click.option(
    "--small-disk",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    callback=_is_small,
    help="An empty file system of 200 MB to 1 GB. Without one, no disk is filled.",
)
@projects.runs_option
def main(
    data: Path, parts: tuple[str, ...], seconds: int, small_disk: Path | None, runs: Path
) -> None:
    """Put banking77's 77 FAQs under load and through faults, and print a line for each run."""
    programs = ["wrk", Nginx.program, Postgres.program, Redis.program]
    if missing := [program for program in programs if not find(program)]:
        raise click.ClickException(f"Install {', '.join(missing)} first.")
    split = datasets.load(data, "banking77:10shot")
    bot = bots.faqdesk_bot(split, runs)
    # Timing takes unseen questions. Checking takes stored ones, whose answer is certain.
    unseen, stored = bots.conversations(split.test), bots.conversations(split.train)
    by_label = projects.answers_of(split)
    answers = {example.text: by_label[example.label] for example in split.train}
    for part in parts or PARTS:
        if part == "speed":
            _print(speed.compare(bot, bots.stock_bot(split, runs), unseen, seconds))
        elif part == "long":
            _print(speed.beside_long_messages(bot, unseen, seconds))
        elif part == "crowd":
            _print([speed.crowd(bot, stored, answers, seconds)])
        else:
            _print(faults.run_faults(bot, stored, answers, small_disk))


def _print(rows: Iterable[dict[str, Any]]) -> None:
    for row in rows:
        rounded = {key: round(v, 1) if isinstance(v, float) else v for key, v in row.items()}
        click.echo(json.dumps(rounded))


if __name__ == "__main__":
    main()
