"""The results as Markdown."""

from collections.abc import Iterable, Sequence

from benchmarks.race.results import BARE, Row, Rows
from benchmarks.race.sets import SETS
from benchmarks.race.systems import SYSTEMS

ACCURACY = {
    "top1": "Top-1",
    "right": "Right",
    "wrong": "Wrong",
    "right_or_suggested": "Right or suggested",
    "overall": "Overall",
    "entity_f1": "Entity F1",
}
COST = {
    "training_s": "Training, CPU-s",
    "parse_ms": "Parse, ms",
    "parse_p99_ms": "99th percentile, ms",
    "wait_ms": "Parse on all cores, ms",
    "training_mb": "Training, MB",
    "serving_mb": "Serving, MB",
    "archive_mb": "Archive, MB",
}
EXTRAPOLATED = "†"
FOOTNOTE = f"{EXTRAPOLATED} Extrapolated from a few epochs or steps."


def accuracy(rows: Rows) -> str:
    lines = [
        [name, SYSTEMS[system].title, str(row.seeds), *(cell(row, key) for key in ACCURACY)]
        for (name, system), row in in_order(rows)
        if "top1" in row.measures
    ]
    return markdown(["Set", "System", "Seeds", *ACCURACY.values()], lines)


def cost(rows: Rows) -> str:
    shown = {key: COST[key] for key in COST if any(key in row.measures for row in rows.values())}
    lines = [
        [name, SYSTEMS[system].title, *(cell(row, key) for key in shown)]
        for (name, system), row in in_order(rows)
        if row.measures.keys() & COST.keys()
    ]
    table = markdown(["Set", "System", *shown.values()], lines)
    return f"{table}\n\n{FOOTNOTE}" if EXTRAPOLATED in table else table


def cell(row: Row, measure: str) -> str:
    if measure not in row.measures:
        return ""
    decimals = 0 if measure.endswith(("_s", "_mb")) and row.measures[measure] >= 10 else 1
    return f"{row.measures[measure]:,.{decimals}f}{mark(row, measure)}"


def mark(row: Row, measure: str) -> str:
    return f" {EXTRAPOLATED}" if row.extrapolated and measure == "training_s" else ""


def in_order(rows: Rows) -> list[tuple[tuple[str, str], Row]]:
    def place(key: tuple[str, str]) -> tuple[int, str, int]:
        name, system = key
        written = name.removesuffix(BARE)
        listed = SETS.index(written) if written in SETS else len(SETS)
        return listed, name, list(SYSTEMS).index(system)

    return [(key, rows[key]) for key in sorted(rows, key=place)]


def markdown(headers: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    """Give a table, or nothing where it has no lines. A first cell like the one above is blank."""
    body, above = [], None
    for first, *others in lines:
        body.append(["" if first == above else first, *others])
        above = first
    if not body:
        return ""
    return "\n".join(
        "|".join(["", *(f" {text} " if text else " " for text in line), ""])
        for line in (headers, ["---"] * len(headers), *body)
    )
