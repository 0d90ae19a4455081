"""What each word-level architecture reads of a unit, beyond its subwords."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from faqdesk_models.text.units import Unit

CHARACTER_BUCKETS = 2048
CHARACTERS_PER_UNIT = 14

# From a question's units and its language to one row of ids for each unit. 0 is padding.
Reader = Callable[[Sequence[Unit], str], Sequence[Sequence[int]]]


def characters(units: Sequence[Unit], language: str) -> list[tuple[int, ...]]:
    return [_characters(unit.word) for unit in units]


@lru_cache(maxsize=20_000)
def _characters(word: str) -> tuple[int, ...]:
    return tuple(1 + ord(letter) % (CHARACTER_BUCKETS - 1) for letter in word[:CHARACTERS_PER_UNIT])


# For each architecture, its inputs by name: the reader, and the width that its rows are padded to.
UNIT_INPUTS: Mapping[str, Mapping[str, tuple[Reader, int]]] = {
    "maqa": {"characters": (characters, CHARACTERS_PER_UNIT)},
}


def unit_inputs(
    architecture: str, batch: Sequence[Sequence[Unit]], language: str, shape: tuple[int, int]
) -> dict[str, np.ndarray]:
    arrays = {}
    for name, (read, width) in UNIT_INPUTS.get(architecture, {}).items():
        arrays[name] = np.zeros((*shape, width), np.int64)  # [batch, units, width]
        for question, units in zip(arrays[name], batch, strict=True):
            for row, ids in zip(question, read(units, language), strict=False):
                row[: len(ids)] = ids
    return arrays
