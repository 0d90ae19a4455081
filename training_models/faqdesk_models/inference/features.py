"""Turns units into the network's input arrays, for training and serving alike."""

import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np
from tokenizers import Encoding, Tokenizer

from faqdesk_models.inference.inputs import unit_inputs
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.inference.patterns import Patterns
from faqdesk_models.text.normalize import strip_diacritics
from faqdesk_models.text.units import Unit, join_units, read_units

MAX_SUBWORDS = 128
WORD_BUCKETS = 4096
SHAPE_HINTS = 5

Arrays = dict[str, np.ndarray]


class Featurizer:
    def __init__(self, tokenizer: Tokenizer, manifest: Manifest) -> None:
        self._tokenizer = tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_SUBWORDS)
        self._language = manifest.language
        self._tags_entities = bool(manifest.entity_kinds)
        self._architecture = manifest.architecture
        self._reads_units = self._tags_entities or manifest.architecture != "sbert"
        self.patterns = Patterns(
            manifest.regexes,
            manifest.lookups,
            manifest.language,
            by_stem=manifest.architecture == "mtqu",
        )

    def read(self, text: str, restored: str | None = None) -> list[Unit]:
        units = read_units(text, self._language, restored)
        return self.patterns.mark(text, units) if self._reads_units else units

    def subword_count(self, units: Sequence[Unit]) -> int:
        return len(self._tokenizer.encode(join_units(units)[0]))

    def arrays(self, batch: Sequence[Sequence[Unit]]) -> Arrays:
        joined = [join_units(units) for units in batch]
        encodings = [self._tokenizer.encode(text) for text, _ in joined]
        ids = np.zeros((len(batch), max(map(len, encodings))), np.int64)
        mask = np.zeros_like(ids)
        for row, encoding in enumerate(encodings):
            ids[row, : len(encoding)] = encoding.ids
            mask[row, : len(encoding)] = 1
        if not self._reads_units:
            return {"ids": ids, "mask": mask}

        shape = (len(batch), max(1, *map(len, batch)))
        unit_ids = np.zeros((*shape, 3), np.int64)  # first subword, last subword, word bucket
        hints = np.zeros((*shape, SHAPE_HINTS + 2 * len(self.patterns.names)), np.float32)
        for row, (units, (_, spans)) in enumerate(zip(batch, joined, strict=True)):
            _describe_units(units, spans, encodings[row], unit_ids[row], hints[row])
        own = unit_inputs(self._architecture, batch, self._language, shape)
        return {"ids": ids, "mask": mask, "unit_ids": unit_ids, "hints": hints, **own}


def _describe_units(
    units: Sequence[Unit],
    spans: list[tuple[int, int]],
    encoding: Encoding,
    unit_ids: np.ndarray,
    hints: np.ndarray,
) -> None:
    offsets = encoding.offsets
    places = [i for i, special in enumerate(encoding.special_tokens_mask) if not special] or [0]
    starts, ends = [offsets[i][0] for i in places], [offsets[i][1] for i in places]
    for position, (unit, (start, end)) in enumerate(zip(units, spans, strict=True)):
        first = min(bisect_right(ends, start), len(places) - 1)
        last = max(bisect_left(starts, end) - 1, first)
        bucket = zlib.crc32(strip_diacritics(unit.word).encode()) % WORD_BUCKETS
        unit_ids[position] = places[first], places[last], bucket
        # The first hint tells a unit from padding.
        shape = (
            True,
            unit.after_space,
            unit.capitalised,
            starts[first] >= start,
            ends[last] <= end,
        )
        hints[position, :SHAPE_HINTS] = shape
        for mark in unit.patterns:
            hints[position, SHAPE_HINTS + mark] = 1
