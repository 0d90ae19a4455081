"""Spells out the tagger's training stream, in padded batches of sentences of like length."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from faqdesk_models.diacritics.build.batches import batches as word_batches
from faqdesk_models.diacritics.build.corpus import Corpus, sentence_numbers
from faqdesk_models.diacritics.seq2seq.spelling import spell
from faqdesk_models.diacritics.tokens import LOWER, UPPER
from faqdesk_models.diacritics.vocabulary import EDGE_ID, Vocabulary

LETTERS_PER_BATCH = 4096
POOL = 40  # batches of words that are sorted together
# Longer sentences are cut, because a batch of a few long rows is slow.
_MOST_WORDS = 28
# oneDNN prepares its kernels anew for each shape, so lengths are rounded up.
_LENGTH_STEP = 6


def batches(corpus: Corpus, seed: int) -> Iterator[list[np.ndarray]]:
    """Yield the network's arguments without end."""
    random = np.random.default_rng(seed)
    sizes, groups, bare, marked, allowed = _tables(corpus.vocabulary)
    stream = word_batches(corpus, seed)
    while True:
        pool = [batch.transpose(0, 2, 1).reshape(3, -1) for batch in islice(stream, POOL)]
        words, cases, _ = np.concatenate(pool, axis=1)
        cases = np.where(cases == UPPER, LOWER, cases)
        ends = sizes[words].cumsum()
        word_at = np.repeat(np.arange(len(words)), sizes[words])
        entry_at = (sizes.cumsum()[words] - ends)[word_at] + np.arange(len(word_at))
        starts = (ends - sizes[words])[_row_starts(words)]
        lengths = np.diff(starts, append=ends[-1])
        for rows, length in _like_rows(lengths, random):
            present = np.arange(length) < lengths[rows, None]
            at = (starts[rows, None] + np.arange(length)) * present
            entry, word = entry_at[at], word_at[at]
            inputs = [bare[entry], groups[words[word]], cases[word].astype(np.int64), present]
            yield [*inputs, marked[entry], allowed[entry]]


def _tables(vocabulary: Vocabulary) -> list[np.ndarray]:
    """Give each word's length and group, then the `Spellings` of all the words end to end."""
    entries = {}
    for group, members in enumerate(vocabulary.groups):
        bare, marked, allowed = spell(tuple(vocabulary.words[number] for number in members))
        for slot, number in enumerate(members):
            entries[number] = ([len(bare)], [group], bare, marked[slot], allowed[slot])
    ordered = (entries[number] for number in range(len(vocabulary)))
    return [np.concatenate(column) for column in zip(*ordered, strict=True)]


def _row_starts(words: np.ndarray) -> np.ndarray:
    """Tell which words begin a row: a sentence, or one of the equal parts of a long one."""
    numbers = sentence_numbers(words)
    counts = np.bincount(numbers)
    places = np.arange(len(words)) - (counts.cumsum() - counts)[numbers]
    parts = np.ceil(counts / _MOST_WORDS)
    return (places == 0) | ((places % np.ceil(counts / parts)[numbers] == 0) & (words != EDGE_ID))


def _like_rows(lengths: np.ndarray, random: np.random.Generator) -> list[tuple[np.ndarray, int]]:
    padded = -(-lengths // _LENGTH_STEP) * _LENGTH_STEP
    found = []
    for length in np.unique(padded).tolist():
        rows, size = np.flatnonzero(padded == length), max(LETTERS_PER_BATCH // length, 1)
        found += [(rows[at : at + size], length) for at in range(0, len(rows) - size + 1, size)]
    return [found[at] for at in random.permutation(len(found))]
