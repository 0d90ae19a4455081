"""Cuts a message into the units that the model reads and tags.

A unit is a run of letters, a run of digits or one sign. In scripts where a word's end cannot be
seen, it is one character, so that an entity can end before a Korean particle. Each unit keeps its
place in the text as sent, however its spelling is normalised.
"""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import regex

from faqdesk_models.text.chat_spellings import CHAT_SPELLINGS
from faqdesk_models.text.normalize import canonical

# The rest of a longer message is not read.
MAX_UNITS = 96
MAX_CHARACTERS = 2000
SPELLING_BUCKETS = 8192

_BY_CHARACTER = r"\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_UNIT = regex.compile(
    rf"[\p{{L}}--[{_BY_CHARACTER}]][[\p{{L}}\p{{M}}\u00ad]--[{_BY_CHARACTER}]]*"
    r"|\p{N}+|(?![\s\p{C}\p{M}])\X",
    regex.VERSION1,
)
SENTENCE_ENDS = frozenset(["?", "!", ".", "。", "..."])


class Unit(NamedTuple):
    word: str  # lower-case, in one spelling
    start: int
    end: int
    after_space: bool
    capitalised: bool
    patterns: tuple[int, ...] = ()  # see inference.patterns
    tag: int = 0  # in training, its entity tag


def read_units(text: str, language: str, restored: str | None = None) -> list[Unit]:
    """Give the units of `text`, spelled as in `restored` where diacritics were restored."""
    matches = list(_UNIT.finditer(text, endpos=MAX_CHARACTERS))[:MAX_UNITS]
    # Restoring only adds marks to letters, so both texts have the same units.
    spellings = _UNIT.findall(restored) if restored else [match[0] for match in matches]
    units: list[Unit] = []
    for match, spelling in zip(matches, spellings, strict=False):
        start, end = match.span()
        after_space = not units or units[-1].end < start
        units.append(
            Unit(_word(spelling, language), start, end, after_space, spelling[0].isupper())
        )
    # Sheets end questions with a mark and visitors do not; that must not sway the answer.
    while len(units) > 1 and units[-1].word in SENTENCE_ENDS:
        units.pop()
    return units


def join_units(units: Iterable[Unit]) -> tuple[str, list[tuple[int, int]]]:
    """Give the text that the encoder reads, and each unit's span in it."""
    text, spans = "", []
    for unit in units:
        if unit.after_space and text:
            text += " "
        spans.append((len(text), len(text) + len(unit.word)))
        text += unit.word
    return text, spans


def spelling_bucket(spelling: str) -> int:
    """Give a stem's or a word's row in a learnt table. Row 0 is left for padding."""
    return 1 + zlib.crc32(spelling.encode()) % (SPELLING_BUCKETS - 1)


@lru_cache(maxsize=50_000)
def _word(spelling: str, language: str) -> str:
    word = canonical(spelling[:100]).lower()
    return CHAT_SPELLINGS.get(word, word) if language == "vi" else word
