"""Examples in the form that the trainer takes, and batches of them."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from faqdesk_models.corpus import Corpus
from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.inference.tags import tag_units
from faqdesk_models.networks.heads import NO_LABEL
from faqdesk_models.text.units import Unit


class Row(NamedTuple):
    text: str
    units: list[Unit]
    label: int
    topic: int
    target: np.ndarray | None = None  # a teacher's vector for these very units


def read_rows(corpus: Corpus, manifest: Manifest, featurizer: Featurizer) -> list[Row]:
    labels = {label: index for index, label in enumerate(manifest.labels)}
    topics: dict[str | None, int] = {topic: index for index, topic in enumerate(manifest.topics)}
    rows = []
    for example in corpus.examples:
        units = featurizer.read(example.text, example.restored)
        if units:
            units = tag_units(units, example.entities, manifest.entity_kinds)
            topic = topics.get(example.topic, NO_LABEL)
            rows.append(Row(example.text, units, labels[example.label], topic))
    return rows


def by_label(rows: Sequence[Row]) -> dict[int, list[Row]]:
    groups: dict[int, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.label, []).append(row)
    return groups


def in_place_of(old: list[Unit], new: list[Unit]) -> list[Unit]:
    """Give `new`, spaced from what comes before it as `old` was."""
    return [new[0]._replace(after_space=old[0].after_space), *new[1:]]


def spread_over_labels(rows: Sequence[Row], most: int) -> list[Row]:
    """Give up to `most` rows of each label, spread evenly over its rows, in label order."""
    return [
        group[index * len(group) // min(most, len(group))]
        for _, group in sorted(by_label(rows).items())
        for index in range(min(most, len(group)))
    ]


def shuffled_batches(
    rows: Sequence[Row], size: int, featurizer: Featurizer, chance: random.Random
) -> Iterator[list[Row]]:
    """Give batches of rows that are about equally long, so that little is spent on padding."""
    ordered = sorted(
        rows, key=lambda row: featurizer.subword_count(row.units) + chance.random() * 2
    )
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    chance.shuffle(batches)
    yield from batches


def to_tensors(
    rows: Sequence[Row], featurizer: Featurizer, device: torch.device
) -> dict[str, Tensor]:
    arrays = featurizer.arrays([row.units for row in rows])
    arrays["labels"] = np.array([row.label for row in rows])
    arrays["topics"] = np.array([row.topic for row in rows])
    if rows[0].target is not None:
        arrays["targets"] = np.array([row.target for row in rows])
    if "hints" in arrays:
        arrays["tags"] = np.zeros(arrays["hints"].shape[:2], np.int64)
        for tags, row in zip(arrays["tags"], rows, strict=True):
            tags[: len(row.units)] = [unit.tag for unit in row.units]
    return {name: torch.from_numpy(array).to(device) for name, array in arrays.items()}
