"""Holds the results against a table of floors and goals."""

import csv
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from benchmarks.race import tables
from benchmarks.race.results import Rows
from benchmarks.race.systems import SYSTEMS

FLOORS = Path(__file__).with_name("floors.csv")
LOWER_IS_BETTER = {"wrong", *tables.COST}
UNMEASURED = "not run"


class Floor(NamedTuple):
    """With a `peer`, the bounds are on the lead over it: a ratio of costs, or else points."""

    set: str
    system: str
    measure: str
    peer: str
    floor: float
    goal: float | None


def read_floors(path: Path) -> list[Floor]:
    with path.open(encoding="utf-8", newline="") as file:
        return [
            Floor(*names, float(floor), float(goal) if goal else None)
            for *names, floor, goal in list(csv.reader(file))[1:]
        ]


def reached(floor: Floor, rows: Rows) -> float | None:
    ours, theirs = (
        row.measures.get(floor.measure) if (row := rows.get((floor.set, system))) else None
        for system in (floor.system, floor.peer)
    )
    if not floor.peer:
        return ours
    if ours is None or theirs is None:
        return None
    return theirs / ours if floor.measure in tables.COST else ours - theirs


def verdict(floor: Floor, value: float | None) -> str:
    if value is None:
        return UNMEASURED
    sign = -1 if _is_ceiling(floor) else 1
    if floor.goal is not None and sign * value >= sign * floor.goal:
        return "goal met"
    return "met" if sign * value >= sign * floor.floor else "missed"


def table(floors: list[Floor], rows: Rows) -> str:
    """Floors that were not run are only counted."""
    lines, counts = [], Counter[str]()
    for floor in floors:
        value = reached(floor, rows)
        counts[verdict(floor, value)] += 1
        if value is not None:
            mark = tables.mark(rows[floor.set, floor.peer], floor.measure) if floor.peer else ""
            bounds = [_bound(floor, floor.floor), _bound(floor, floor.goal)]
            figure = f"{value:,.2f}{mark}"
            lines.append([floor.set, _title(floor), *bounds, figure, verdict(floor, value)])
    if not lines:
        return ""
    headers = ["Set", "Measure", "Floor", "Goal", "Result", "Verdict"]
    totals = ", ".join(f"{name}: {count}" for name, count in sorted(counts.items()))
    return f"{tables.markdown(headers, lines)}\n\nOf {len(floors)} floors, {totals}."


def _is_ceiling(floor: Floor) -> bool:
    return floor.measure in LOWER_IS_BETTER and not floor.peer


def _bound(floor: Floor, value: float | None) -> str:
    return "" if value is None else f"{'≤' if _is_ceiling(floor) else '≥'} {value:g}"


def _title(floor: Floor) -> str:
    title = (tables.ACCURACY | tables.COST)[floor.measure]
    if floor.peer:
        lead = "times as fast as" if floor.measure in tables.COST else "points above"
        title = f"{title.partition(',')[0]}, {lead} {SYSTEMS[floor.peer].title}"
    return title if floor.system == "faqdesk" else f"{title}, with {floor.system}"
