"""What each word-level architecture reads of a unit, beyond its subwords."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

import numpy as np

from faqdesk_models.inference.linguistic import Features, linguistic_features
from faqdesk_models.text.units import Unit, join_units, spelling_bucket
from faqdesk_models.text.words import number_words

CHARACTER_BUCKETS = 2048
CHARACTERS_PER_UNIT = 14
CODE_POINTS = 2**16  # rarer characters, such as emoji, share the last

# From a question's units and its language to one row of ids for each unit. 0 is padding.
Reader = Callable[[Sequence[Unit], str], Sequence[Sequence[int]]]


def characters(units: Sequence[Unit], language: str) -> list[tuple[int, ...]]:
    return [_characters(unit.word) for unit in units]


@lru_cache(maxsize=20_000)
def _characters(word: str) -> tuple[int, ...]:
    return tuple(1 + ord(letter) % (CHARACTER_BUCKETS - 1) for letter in word[:CHARACTERS_PER_UNIT])


def words(units: Sequence[Unit], language: str) -> list[tuple[int, int]]:
    """Give each unit its word's number, and the bucket of that word's spelling."""
    numbers = number_words(units, language)
    spellings = [""] * len(units)
    for number, unit in zip(numbers, units, strict=True):
        spellings[number] += unit.word
    return [(number, spelling_bucket(spellings[number])) for number in numbers]


def unit_edges(units: Sequence[Unit], language: str) -> list[tuple[int, int]]:
    """Give the places of each unit's first and last character in the input `text`."""
    return [(start, end - 1) for start, end in join_units(units)[1]]


# For each architecture, its inputs by name: the reader, and the width that its rows are padded to.
UNIT_INPUTS: Mapping[str, Mapping[str, tuple[Reader, int]]] = {
    "maqa": {"characters": (characters, CHARACTERS_PER_UNIT)},
    "mtqu": {
        "characters": (characters, CHARACTERS_PER_UNIT),
        "features": (linguistic_features, len(Features._fields)),
    },
    "bilstm": {"words": (words, 2)},
    "siamese": {"unit_edges": (unit_edges, 2)},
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
    if "unit_edges" in arrays:
        arrays["text"] = _code_points([join_units(units)[0] for units in batch])
    return arrays


def _code_points(texts: Sequence[str]) -> np.ndarray:
    points = np.zeros((len(texts), max(1, *map(len, texts))), np.int64)  # [batch, characters]
    for row, text in zip(points, texts, strict=True):
        row[: len(text)] = list(map(ord, text))
    return points.clip(max=CODE_POINTS - 1)
