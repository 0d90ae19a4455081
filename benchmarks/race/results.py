"""One file for each run, so that the benchmark resumes and processes can share the work."""

import json
import statistics
from collections import defaultdict
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

BARE = ", without diacritics"


class Run(NamedTuple):
    set: str
    system: str
    seed: int

    @property
    def name(self) -> str:
        return f"{self.set.replace(':', '_')}-{self.system}-{self.seed}"

    def file(self, runs: Path) -> Path:
        return runs / "results" / f"{self.name}.json"

    def folder(self, runs: Path) -> Path:
        return runs / "bots" / self.name


@dataclass
class Result:
    run: Run
    measures: dict[str, float]
    # Then the training time is an estimate, and there is no accuracy.
    extrapolated: bool = False
    without_diacritics: dict[str, float] = field(default_factory=dict)

    def save(self, runs: Path) -> None:
        path = self.run.file(runs)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_text(json.dumps(asdict(self), indent=1))
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Result":
        content = json.loads(path.read_bytes())
        return cls(Run(*content.pop("run")), **content)


class Row(NamedTuple):
    """A system's figures on a set: each is the mean over the seeds that have it."""

    measures: dict[str, float]
    seeds: int
    extrapolated: bool


Rows = dict[tuple[str, str], Row]  # by set and system


def read_rows(runs: Path) -> Rows:
    groups: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for path in sorted((runs / "results").glob("*.json")):
        result = Result.load(path)
        name, system, _ = result.run
        groups[name, system].append(result)
        if result.without_diacritics:
            groups[name + BARE, system].append(Result(result.run, result.without_diacritics))
    return {key: _mean(results) for key, results in groups.items()}


def _mean(results: list[Result]) -> Row:
    results = [result for result in results if not result.extrapolated] or results
    values = defaultdict(list)
    for result in results:
        for name, value in result.measures.items():
            values[name].append(value)
    means = {name: statistics.mean(found) for name, found in values.items()}
    return Row(means, len(results), results[0].extrapolated)
