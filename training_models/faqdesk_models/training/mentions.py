"""Swaps entities among an FAQ's questions, so that a network learns them from context too."""

import random
from collections import defaultdict
from collections.abc import Sequence

from faqdesk_models.text.units import MAX_UNITS, Unit
from faqdesk_models.training.rows import Row, in_place_of

SWAP_RATE = 0.5


class MentionSwaps:
    def __init__(self, rows: Sequence[Row], chance: random.Random) -> None:
        self._chance = chance
        # By label as well as by tag, since an entity may be what tells two FAQs apart.
        self._mentions: dict[tuple[int, int], list[list[Unit]]] = defaultdict(list)
        for row in rows:
            for run in _runs(row.units):
                if run[0].tag:
                    self._mentions[row.label, run[0].tag].append(run)

    def __call__(self, row: Row) -> Row:
        units: list[Unit] = []
        for run in _runs(row.units):
            if run[0].tag and self._chance.random() < SWAP_RATE:
                run = in_place_of(run, self._chance.choice(self._mentions[row.label, run[0].tag]))
            units += run
        return row._replace(units=units[:MAX_UNITS])


def _runs(units: list[Unit]) -> list[list[Unit]]:
    """Give each entity's units together, and every other unit alone."""
    runs: list[list[Unit]] = []
    for unit in units:
        if runs and unit.tag and unit.tag == runs[-1][0].tag + 1 and runs[-1][0].tag % 2:
            runs[-1].append(unit)
        else:
            runs.append([unit])
    return runs
