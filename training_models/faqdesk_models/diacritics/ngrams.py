"""An interpolated Kneser-Ney trigram model, held in sorted arrays."""

from dataclasses import dataclass

import numpy as np

from faqdesk_models.diacritics.vocabulary import EDGE_ID

_BITS = 21  # for each word of a key
_MASK = (1 << _BITS) - 1
# A weight is stored as one byte on a logarithmic scale, with the last code for zero.
_STEP, _ZERO = 0.2, 255
_WEIGHTS = np.append(np.exp(-_STEP * np.arange(_ZERO)), 0.0)
# Ends each table, so that a search always lands on a row.
_SENTINEL = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Ngrams:
    """An n-gram's share is its own probability; a context's rest is what it leaves to shorter ones.

    Words are numbers. The arrays by word end with one entry for all the words beyond them.
    """

    word_shares: np.ndarray
    word_rests: np.ndarray
    pair_keys: np.ndarray
    pair_shares: np.ndarray
    pair_rests: np.ndarray
    triple_keys: np.ndarray
    triple_shares: np.ndarray

    @classmethod
    def estimate(cls, words: np.ndarray, caution: float = 0.0) -> "Ngrams":
        """Learn from sentences laid end to end, each closed by an edge.

        `caution` is a pseudo-count that each context sets aside for the unseen.
        """
        padded = np.concatenate([[EDGE_ID, EDGE_ID], words]).astype(np.int64)
        pairs = padded[1:-1] << _BITS | padded[2:]
        inside = padded[1:-1] != EDGE_ID
        triples, counts = np.unique((padded[:-2] << 2 * _BITS | pairs)[inside], return_counts=True)

        # A bigram counts once for each word that it follows, and in full at a sentence's start.
        tails = np.concatenate([triples & (1 << 2 * _BITS) - 1, pairs[~inside]])
        pair_keys, pair_counts = np.unique(tails, return_counts=True)
        contexts = np.searchsorted(pair_keys, triples >> _BITS)
        triple_shares, pair_rests = _discount(counts, contexts, len(pair_keys) + 1, caution)
        size = int(padded.max()) + 2
        pair_shares, word_rests = _discount(pair_counts, pair_keys >> _BITS, size, caution)
        word_counts = np.bincount(pair_keys & _MASK, minlength=size)
        return cls(
            word_shares=_quantize(word_counts / max(len(pair_keys), 1)),
            word_rests=_quantize(word_rests),
            pair_keys=np.append(pair_keys, _SENTINEL),
            pair_shares=_quantize(np.append(pair_shares, 0)),
            pair_rests=_quantize(pair_rests),
            triple_keys=np.append(triples, _SENTINEL),
            triple_shares=_quantize(np.append(triple_shares, 0)),
        )

    def frequencies(self, words: np.ndarray) -> np.ndarray:
        """Give each word's probability without any context."""
        return _WEIGHTS[self.word_shares.take(words, mode="clip")]

    def probabilities(self, arcs: np.ndarray, base: np.ndarray) -> np.ndarray:
        """Score [3, n] trigrams. `base` is each one's probability where no context is known."""
        first, second, third = arcs
        pairs = second << _BITS | third
        rest = _WEIGHTS[self.word_rests.take(second, mode="clip")]
        after_one = _WEIGHTS[self.pair_shares[_find(self.pair_keys, pairs)]] + rest * base
        rest = _WEIGHTS[self.pair_rests[_find(self.pair_keys, first << _BITS | second)]]
        rows = _find(self.triple_keys, first << 2 * _BITS | pairs)
        return _WEIGHTS[self.triple_shares[rows]] + rest * after_one


def _find(keys: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Give each wanted key's row, or the sentinel's."""
    rows = keys.searchsorted(wanted)
    rows[keys[rows] != wanted] = -1
    return rows


def _discount(
    counts: np.ndarray, contexts: np.ndarray, size: int, caution: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give each n-gram's share, and the rest of each of `size` contexts."""
    discounted = counts - np.array([0, 0.75, 1.1, 1.4])[np.minimum(counts, 3)]
    shares = discounted / (np.bincount(contexts, counts, size) + caution)[contexts]
    return shares, 1 - np.bincount(contexts, shares, size)


def _quantize(weights: np.ndarray) -> np.ndarray:
    codes = np.rint(-np.log(np.maximum(weights, 1e-300)) / _STEP)
    return np.minimum(codes, _ZERO).astype(np.uint8)
