"""Reads the training text into arrays, and holds some of it out for development."""

import lzma
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faqdesk_models.diacritics.marks import is_syllable
from faqdesk_models.diacritics.tokens import SYMBOLS, sentences
from faqdesk_models.diacritics.vocabulary import EDGE_ID, UNKNOWN_ID, Vocabulary
from faqdesk_models.errors import DataError
from faqdesk_models.text.normalize import strip_diacritics

EVERYDAY = "tatoeba"
# For each source: of every so many lines, hold out this many. Wikipedia's are consecutive, so
# that most come from articles which training never sees.
_HELD_OUT = {"wikipedia": (50_000, 300), "statutes": (1, 0), EVERYDAY: (12, 1)}
_LEAST_SYLLABLE_COUNT = 3
_FOREIGN_WORDS = 2500


@dataclass(frozen=True)
class Corpus:
    """Distinct sentences, end to end. Each closes with an edge token."""

    vocabulary: Vocabulary
    words: np.ndarray  # [tokens]
    cases: np.ndarray  # [tokens]
    everyday: np.ndarray  # [tokens], true for conversation as against formal writing


def read_lines(folder: Path) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Give each source's lines for training, and those held out."""
    train, held_out = {}, {}
    for source, (period, size) in _HELD_OUT.items():
        path = folder / f"{source}_train.txt.xz"
        try:
            lines = lzma.decompress(path.read_bytes()).decode().splitlines()
        except (OSError, lzma.LZMAError, UnicodeDecodeError) as error:
            raise DataError(f"Cannot read {path} as xz-compressed UTF-8: {error}") from error
        train[source] = [line for at, line in enumerate(lines) if at % period < period - size]
        held_out[source] = [line for at, line in enumerate(lines) if at % period >= period - size]
    return train, held_out


def encode(sources: dict[str, list[str]]) -> Corpus:
    ids = {symbol: number for number, symbol in enumerate(SYMBOLS)}
    words, cases, everyday = array("i"), array("b"), array("b")
    seen = set()
    for source, lines in sources.items():
        for sentence in (sentence for line in lines for sentence in sentences(line)):
            numbers = tuple([ids.setdefault(token.word, len(ids)) for token in sentence])
            # Boilerplate would count as the commonest phrasing.
            if (key := hash(numbers)) not in seen:
                seen.add(key)
                words.extend(numbers)
                cases.extend([token.case for token in sentence])
                everyday.extend([source == EVERYDAY] * len(sentence))
    raw, is_everyday = np.asarray(words), np.asarray(everyday, dtype=bool)
    counts = np.bincount(raw, np.where(is_everyday, _LEAST_SYLLABLE_COUNT, 1), len(ids))
    vocabulary = _choose(zip(ids, counts.tolist(), strict=True))
    renumbered = np.array([vocabulary.ids.get(word, UNKNOWN_ID) for word in ids], dtype=np.int32)
    return Corpus(vocabulary, renumbered[raw], np.asarray(cases), is_everyday)


def sentence_numbers(words: np.ndarray) -> np.ndarray:
    """Give the number of the sentence that each token is in."""
    edges = words == EDGE_ID
    return np.cumsum(edges) - edges


def _choose(counts: Iterable[tuple[str, float]]) -> Vocabulary:
    """Keep the syllables, and the commonest foreign words as context."""
    ranked = [
        word
        for word, count in sorted(counts, key=lambda pair: -pair[1])
        if count >= _LEAST_SYLLABLE_COUNT and word not in SYMBOLS
    ]
    marked = {word for word in ranked if not word.isascii() and is_syllable(word)}
    bare = {strip_diacritics(word) for word in marked}
    foreign = [word for word in ranked if word.isascii() and word not in bare]
    kept = marked | bare | set(foreign[:_FOREIGN_WORDS])
    # Every group has its unmarked member, so that a word can always stay as it was typed.
    return Vocabulary([*SYMBOLS, *(word for word in ranked if word in kept), *sorted(bare)])
