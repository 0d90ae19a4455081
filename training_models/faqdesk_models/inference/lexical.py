"""Word and character n-grams, which see the rare terms and exact wording that an encoder blurs."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from faqdesk_models.inference.features import Arrays
from faqdesk_models.text.normalize import strip_diacritics
from faqdesk_models.text.units import Unit

BUCKETS = 2**20


def gram_ids(units: Sequence[Unit]) -> np.ndarray:
    """Give the distinct hashed n-grams of a question. Diacritics make no difference to them."""
    words = [_word_grams(unit.word) for unit in units]
    grams = {gram for word in words for gram in word}
    grams.update((left[0] * 31 + right[0] + 1) % BUCKETS for left, right in pairwise(words))
    return np.fromiter(grams, np.int32, len(grams))


@lru_cache(maxsize=20_000)
def _word_grams(word: str) -> tuple[int, ...]:
    """The whole word comes first."""
    padded = f" {strip_diacritics(word)} "
    pieces = [padded[i : i + n] for n in (3, 4) for i in range(len(padded) - n + 1)]
    return tuple(zlib.crc32(gram.encode()) % BUCKETS for gram in [padded, *pieces])


class Lexicon:
    """Each label's n-gram weights, listed by n-gram, so that a question reads only its own."""

    def __init__(self, arrays: Arrays, labels: int) -> None:
        self._label_count = labels
        self._grams = arrays["grams"]  # sorted
        self._rarity = arrays["gram_rarity"]
        self._unseen = float(self._rarity.max()) ** 2  # what an unknown n-gram adds to a norm
        self._starts = arrays["gram_starts"]
        self._labels = arrays["gram_labels"]
        self._weights = arrays["gram_weights"].astype(np.float32)

    def compare(self, units: Sequence[Unit]) -> np.ndarray:
        """Give the question's cosine to each label."""
        if not units:
            return np.zeros(self._label_count)
        grams = gram_ids(units)
        places = self._find(grams)
        rarity = self._rarity[places]
        norm = (float((rarity * rarity).sum()) + (len(grams) - len(places)) * self._unseen) ** 0.5
        entries, sizes = expand_ranges(self._starts, places)
        products = self._weights[entries] * (rarity / norm).repeat(sizes)
        return np.bincount(self._labels[entries], products, self._label_count)

    def _find(self, grams: np.ndarray) -> np.ndarray:
        places = self._grams.searchsorted(grams) % len(self._grams)
        return places[self._grams[places] == grams]


def expand_ranges(starts: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give every position from `starts[i]` to `starts[i + 1]` for each chosen i, and the counts."""
    firsts = starts[chosen]
    sizes = starts[chosen + 1] - firsts
    offsets = (firsts - sizes.cumsum() + sizes).repeat(sizes)
    return offsets + np.arange(len(offsets)), sizes
