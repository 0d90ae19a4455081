"""A long conversation, 10,000 visitors and a model swap: `python -m benchmarks.one_machine`."""

import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from benchmarks import datasets, projects
from benchmarks.load.bots import UNLIMITED, faqdesk_bot
from tests.channels.visitors import WebVisitor
from tests.support import rasa

PARTS = ("turns", "swap", "visitors")
Ask = Callable[[WebVisitor], float]


def turns(server: rasa.Server, ask: Ask) -> Iterator[str]:
    """The two lengths alternate, so that the machine's other work weighs on both alike."""
    visitors = {WebVisitor(server.url): turn for turn in (300, 10) * 3}
    for visitor, turn in visitors.items():
        for _ in range(turn - 5):
            ask(visitor)
    costs = defaultdict(list)
    for visitor, turn in [*visitors.items()] * 9:
        before = _cpu_ms(server)
        ask(visitor)
        costs[turn].append(_cpu_ms(server) - before)
    for turn in sorted(costs):
        yield f"turn {turn}: {statistics.median(costs[turn]):.1f} CPU-ms"


def _cpu_ms(server: rasa.Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def swap(server: rasa.Server, ask: Ask, models: Path) -> Iterator[str]:
    visitor, waits = WebVisitor(server.url), []
    shutil.copy(next(models.iterdir()), models / "next.tar.gz")
    copied = time.monotonic()
    while "Now serving next" not in server.log:
        waits.append(ask(visitor))
    seconds = time.monotonic() - copied
    yield f"live after {seconds:.1f} s; {len(waits)} answers, the slowest in {max(waits):.0f} ms"


def visitors(server: rasa.Server, ask: Ask) -> Iterator[str]:
    with ThreadPoolExecutor(8) as pool:
        for thousands in range(1, 11):
            list(pool.map(lambda _: ask(WebVisitor(server.url)), range(1000)))
            # Without the mapped libraries, which the kernel drops and reloads as it likes
            status = Path(f"/proc/{server.process.pid}/status").read_text()
            kilobytes = int(status.partition("RssAnon:")[2].split()[0])
            yield f"{thousands},000 visitors: {kilobytes * 1.024 / 1000:.1f} MB"


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@projects.runs_option
def main(data: Path, parts: tuple[str, ...], runs: Path) -> None:
    """Ask banking77's test questions through the web channel. Any error stops the run."""
    split = datasets.load(data, "banking77:10shot")
    questions, draw = [example.text for example in split.test], random.Random(0)

    def ask(visitor: WebVisitor) -> float:
        started = time.perf_counter()
        visitor.say(draw.choice(questions))
        return 1000 * (time.perf_counter() - started)

    with tempfile.TemporaryDirectory() as folder:
        state = shutil.ignore_patterns(".faqdesk", ".rasa")
        project = shutil.copytree(faqdesk_bot(split, runs), Path(folder, "bot"), ignore=state)
        with rasa.serving(project, command=("faqdesk", "serve"), env=UNLIMITED) as server:
            measures = {
                "turns": turns(server, ask),
                "swap": swap(server, ask, project / "models"),
                "visitors": visitors(server, ask),
            }
            for part in parts or PARTS:
                for line in measures[part]:
                    click.echo(line)


if __name__ == "__main__":
    main()
