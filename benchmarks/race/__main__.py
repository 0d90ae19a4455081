"""The benchmark's commands. docs/benchmarks.md explains them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import filelock

from benchmarks.datasets import Split
from benchmarks.projects import CommandFailed, runs_option
from benchmarks.race import floors, sets, tables
from benchmarks.race.results import Result, Run, read_rows
from benchmarks.race.retiming import retime
from benchmarks.race.running import perform
from benchmarks.race.systems import DEFAULT_SYSTEMS, SYSTEMS
from faqdesk.cli import Commands

SMALL_SET = 2000  # training questions
SMALL_SETS_SEEDS = (0, 1, 2)
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)


@click.group(cls=Commands)
def main() -> None:
    """Compare faqdesk with DIET, ResponseSelector, SetFit and TF-IDF."""


@main.command()
@click.argument("names", metavar="[SET]...", nargs=-1)
@click.option("--data", type=_FOLDER, help="The folder of public sets.")
@click.option("--project", type=_FOLDER, help="A Rasa project, to run on instead.")
@click.option("--system", "systems", multiple=True, type=click.Choice(list(SYSTEMS)))
@click.option("--seed", "seeds", multiple=True, type=click.IntRange(0))
@click.option("--quick", is_flag=True, help=f"Only {sets.QUICK_SET}, and one seed.")
@click.option(
    "--full-up-to",
    default=SMALL_SET,
    show_default=True,
    help="On a set with more training questions, time the slow peers briefly, and extrapolate.",
)
@runs_option
def run(
    names: Sequence[str],
    data: Path | None,
    project: Path | None,
    systems: Sequence[str],
    seeds: Sequence[int],
    quick: bool,
    full_up_to: int,
    runs: Path,
) -> None:
    """Make each run that has no result yet. Options that name one thing can be repeated."""
    systems = systems or DEFAULT_SYSTEMS
    if "setfit" in systems and not SYSTEMS["setfit"].python.exists():
        raise click.ClickException("SetFit is not installed. Run `make setfit`, or use --system.")
    failed = 0
    for name, bots in _chosen_sets(names or ([sets.QUICK_SET] if quick else []), data, project):
        size = sum(len(bot.train) for bot in bots)
        usual = SMALL_SETS_SEEDS if size <= SMALL_SET and not quick else (0,)
        for system in systems:
            shortened = SYSTEMS[system].is_slow and size > full_up_to
            varies = SYSTEMS[system].is_seeded and not shortened
            for seed in (seeds or usual) if varies else (0,):
                try:
                    _run_if_due(Run(name, system, seed), bots, runs, shortened)
                except CommandFailed as error:
                    click.echo(f"{name}, {system}, seed {seed}: {error}", err=True)
                    failed += 1
    if failed:
        raise click.ClickException(f"{failed} of the runs failed. The others are saved.")


def _chosen_sets(
    names: Sequence[str], data: Path | None, project: Path | None
) -> Iterator[tuple[str, list[Split]]]:
    if project:
        yield f"project:{project.name}", [sets.load_project(project)]
    elif data:
        yield from ((name, sets.load_set(data, name)) for name in names or sets.SETS)
    else:
        raise click.UsageError("Give --data or --project.")


def _run_if_due(run: Run, bots: list[Split], runs: Path, shortened: bool) -> None:
    home, file = run.folder(runs), run.file(runs)
    home.parent.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(f"{home}.lock", timeout=0):
            if not file.exists() or (Result.load(file).extrapolated and not shortened):
                result = perform(run, bots, runs, shortened)
                result.save(runs)
                _show(result)
    except filelock.Timeout:
        click.echo(f"Another process is making {run.name}.", err=True)


def _show(result: Result) -> None:
    figures = {name: round(value, 2) for name, value in result.measures.items()}
    click.echo(f"{result.run.name}{' (extrapolated)' * result.extrapolated} {json.dumps(figures)}")


@main.command("retime")
@click.argument("name", metavar="SET")
@click.option("--all-cores", is_flag=True, help="By the clock, so on an idle machine.")
@runs_option
def retime_command(name: str, all_cores: bool, runs: Path) -> None:
    """Time the set's Rasa bots again, taking turns in one process."""
    for result in retime(name, runs, all_cores):
        _show(result)


@main.command()
@click.option("--chart", type=click.Path(dir_okay=False, path_type=Path), help="An SVG to draw.")
@click.option("--floors", "floors_file", default=floors.FLOORS, type=click.Path(exists=True))
@runs_option
def report(chart: Path | None, floors_file: str, runs: Path) -> None:
    """Print the results as Markdown tables, and whether each floor is met."""
    rows = read_rows(runs)
    if not rows:
        raise click.ClickException(f"{runs} has no results. Use `run` first.")
    verdicts = floors.table(floors.read_floors(Path(floors_file)), rows)
    click.echo("\n\n".join(filter(None, [tables.accuracy(rows), tables.cost(rows), verdicts])))
    if chart:
        from benchmarks.race.chart import draw

        draw(rows, chart)


if __name__ == "__main__":
    main()
