"""Turns words into the letters that the network reads and writes."""

import string
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from faqdesk_models.diacritics.tokens import SYMBOLS
from faqdesk_models.diacritics.vocabulary import UNKNOWN_ID
from faqdesk_models.text.normalize import strip_diacritics

_VOWELS = [
    unicodedata.normalize("NFC", vowel + tone)
    for vowel in "aăâeêioôơuưy"
    for tone in ("", *"\u0300\u0301\u0303\u0309\u0323")
]
LETTERS = list(dict.fromkeys([*SYMBOLS, *string.ascii_lowercase, "đ", *_VOWELS]))
_LETTER_IDS = {letter: number for number, letter in enumerate(LETTERS)}


class Spellings(NamedTuple):
    """The letters of words that look the same without marks."""

    bare: np.ndarray  # [letters]
    marked: np.ndarray  # [words, letters]
    allowed: np.ndarray  # [words, letters, alphabet], the letters that continue one of the words


@lru_cache(maxsize=4096)
def spell(words: tuple[str, ...]) -> Spellings:
    marked = np.array([_letter_ids(word) for word in words], dtype=np.int64)
    allowed = np.zeros((*marked.shape, len(LETTERS)), dtype=bool)
    for at in range(marked.shape[1]):
        word, alike = np.nonzero((marked[:, None, :at] == marked[None, :, :at]).all(axis=2))
        allowed[word, at, marked[alike, at]] = True
    bare = np.array(_letter_ids(strip_diacritics(words[0])), dtype=np.int64)
    # First letters have numbers of their own, which saves a step for each space.
    bare[0] += len(LETTERS)
    return Spellings(bare, marked, allowed)


def _letter_ids(word: str) -> list[int]:
    letters = [word] if word in SYMBOLS else list(word)
    return [_LETTER_IDS.get(letter, UNKNOWN_ID) for letter in letters]
