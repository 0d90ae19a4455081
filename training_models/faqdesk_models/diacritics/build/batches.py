"""Draws the tagger's training batches, made to look more like what visitors type."""

from collections.abc import Iterator

import numpy as np

from faqdesk_models.diacritics.build.corpus import Corpus, sentence_numbers
from faqdesk_models.diacritics.tokens import LOWER, PAUSE
from faqdesk_models.diacritics.vocabulary import EDGE_ID, UNKNOWN_ID

LENGTH, ROWS = 48, 128
_ROUND = 2_000_000  # tokens drawn at a time
_EVERYDAY_WEIGHT = 6.0
_CASUAL_SHARE = 0.4
_CUT_RATE = 0.05
_HIDE_RATE = 0.015


def sentence_weights(corpus: Corpus) -> np.ndarray:
    """Favour everyday sentences, and formal ones whose words are those of everyday speech."""
    size = len(corpus.vocabulary)
    overall = (np.bincount(corpus.words, minlength=size) + 1) / len(corpus.words)
    spoken = np.bincount(corpus.words[corpus.everyday], minlength=size) / corpus.everyday.sum()
    evidence = np.log(0.7 * spoken / overall + 0.3)
    evidence[EDGE_ID] = 0
    numbers = sentence_numbers(corpus.words)
    likeness = np.bincount(numbers, evidence[corpus.words]) / (np.bincount(numbers) + 5)
    weights = np.clip(np.exp(3 * (likeness - np.median(likeness))), 0.4, 3)
    return np.where(corpus.everyday[corpus.words == EDGE_ID], _EVERYDAY_WEIGHT, weights)


def batches(corpus: Corpus, seed: int) -> Iterator[np.ndarray]:
    """Yield [3, LENGTH, ROWS] without end: the words shown, their cases and the words wanted."""
    random = np.random.default_rng(seed)
    ends = np.flatnonzero(corpus.words == EDGE_ID) + 1
    lengths = np.diff(ends, prepend=0)
    weights = sentence_weights(corpus)
    rates = weights * min(_ROUND / (weights @ lengths), 1)
    # Each sentence comes round at even intervals, which wastes less than independent draws.
    credit = random.random(len(ends))
    while True:
        draws, credit = np.divmod(credit + rates, 1)
        chosen = random.permutation(np.repeat(np.arange(len(ends)), draws.astype(int)))
        sizes = lengths[chosen]
        at = np.repeat(ends[chosen] - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        casual = np.repeat(random.random(len(chosen)) < _CASUAL_SHARE, sizes)
        words, cases = corpus.words[at], np.where(casual, LOWER, corpus.cases[at])
        kept = ~(casual & (words == corpus.vocabulary.ids[PAUSE]))
        # Visitors write fragments, so a sentence must be able to start and stop anywhere.
        cut = casual & ~corpus.everyday[at] & (random.random(len(at)) < _CUT_RATE)
        words = np.where(cut, EDGE_ID, words)
        shown = np.where(random.random(len(at)) < _HIDE_RATE, UNKNOWN_ID, words)
        stream = np.stack([shown, cases, np.where(shown == words, words, UNKNOWN_ID)])[:, kept]
        # A small corpus may not fill one batch.
        count = max(stream.shape[1] // (LENGTH * ROWS), 1)
        stream = stream.take(np.arange(count * LENGTH * ROWS), axis=1, mode="wrap")
        yield from stream.reshape(3, count, ROWS, LENGTH).transpose(1, 0, 3, 2)
