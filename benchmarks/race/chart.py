"""Draws mistakes, training time and parse time, for the sets where faqdesk meets several peers."""

from collections import defaultdict
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.race import tables
from benchmarks.race.results import Row, Rows
from benchmarks.race.systems import SYSTEMS
from faqdesk_models.errors import DataError

PANELS = {
    "top1": "Top-1 mistakes, %",
    "training_s": "Training, CPU-seconds",
    "parse_ms": "Parsing, median ms",
}
OURS, THEIRS = "#0b6bcb", "#aab2bd"
# Text stays text, and the same results give the same file.
STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "faqdesk",
    "font.family": "DejaVu Sans",
}


def draw(rows: Rows, path: Path) -> None:
    by_set: dict[str, dict[str, Row]] = defaultdict(dict)
    for (name, system), row in tables.in_order(rows):
        by_set[name][system] = row
    shown = {
        name: systems
        for name, systems in by_set.items()
        if "faqdesk" in systems and sum("top1" in row.measures for row in systems.values()) > 2
    }
    if not shown:
        raise DataError("The chart needs a set that faqdesk and two others have run in full.")
    with rc_context(STYLE):
        figure = Figure((10, 0.3 + 2 * len(shown)), constrained_layout=True)
        grid = figure.subplots(len(shown), len(PANELS), sharey="row", squeeze=False)
        for panels, (name, systems) in zip(grid, shown.items(), strict=True):
            for axes, measure in zip(panels, PANELS, strict=True):
                _panel(axes, systems, measure)
            panels[0].set_ylabel(name, fontweight="bold")
            panels[0].invert_yaxis()
        figure.align_ylabels()
        extrapolated = any(row.extrapolated for found in shown.values() for row in found.values())
        figure.supxlabel(f"Shorter is better. {tables.FOOTNOTE * extrapolated}", fontsize=9)
        figure.savefig(path, metadata={"Date": None})


def _panel(axes: Axes, systems: dict[str, Row], measure: str) -> None:
    lengths, labels = [], []
    for row in systems.values():
        if measure == "top1" and measure in row.measures:
            row = row._replace(measures={measure: 100 - row.measures[measure]})
        lengths.append(row.measures.get(measure, 0))
        labels.append(tables.cell(row, measure) or "not run")
    titles = [SYSTEMS[system].title for system in systems]
    colours = [OURS if SYSTEMS[system].is_ours else THEIRS for system in systems]
    axes.bar_label(axes.barh(titles, lengths, color=colours), labels, padding=3)
    axes.set(xticks=[], xlim=(0, 1.3 * max(lengths) or 1))
    axes.set_title(PANELS[measure], loc="left", fontsize=10)
    axes.tick_params(left=False)
    axes.spines[["top", "right", "bottom"]].set_visible(False)
