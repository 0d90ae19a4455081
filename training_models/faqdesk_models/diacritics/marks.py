"""Vietnamese spelling: which marks a word has, and how more are added to it."""

import unicodedata
from functools import lru_cache

import regex

_TONES = "\u0300\u0301\u0303\u0309\u0323"
_TONELESS = dict.fromkeys(map(ord, _TONES))
_ALPHABET = regex.compile(f"(?:[a-zđ]|[aăâeêioôơuưy][{_TONES}]|[ăâêôơư])+")
_LETTER = regex.compile(r"\p{L}\p{M}*")
# Initial, vowels and final. The clusters and the last k are for highland names such as Đắk Krông.
_SYLLABLE = regex.compile(
    r"(?:ngh?|[cgknpt]h|gi|qu|[kpt]r|[kp]l|[bcdđghklmnprstvx])?"
    r"[aăâeêioôơuưy]{1,3}(?:ch|n[gh]|[ckmnpt])?"
)


def _letters(word: str) -> list[tuple[str, str]]:
    """Split a lowercase word into (letter, tone) pairs, where ê and đ are letters."""
    pairs = []
    for letter in _LETTER.findall(unicodedata.normalize("NFD", word)):
        tone = "".join(mark for mark in letter if mark in _TONES)
        pairs.append((unicodedata.normalize("NFC", letter.translate(_TONELESS)), tone))
    return pairs


def is_vietnamese(word: str) -> bool:
    """Tell whether a lowercase word has only Vietnamese letters, and at most one tone."""
    pairs = _letters(word)
    spelled = "".join(letter + tone for letter, tone in pairs)
    return bool(_ALPHABET.fullmatch(spelled)) and sum(len(tone) for _, tone in pairs) <= 1


def is_syllable(word: str) -> bool:
    """Tell whether a lowercase word is built like a Vietnamese syllable, as "café" is not."""
    toneless = "".join(letter for letter, _ in _letters(word))
    return bool(_SYLLABLE.fullmatch(toneless)) and is_vietnamese(word)


@lru_cache(maxsize=4096)
def marks_of(word: str) -> frozenset[tuple[int, str]]:
    """Give a lowercase word's marks by position. A tone has none: it belongs to the syllable."""
    pairs = _letters(word)
    shapes = [(at, letter) for at, (letter, _) in enumerate(pairs) if not letter.isascii()]
    return frozenset(shapes + [(-1, tone) for _, tone in pairs if tone])


def add_marks(typed: str, word: str) -> str:
    """Give `typed` the marks of `word`, and keep its case, its tone's place and its length."""
    if typed.isascii():
        return word.upper() if typed.isupper() else word.title() if typed.istitle() else word
    own = _letters(typed.lower())
    has_tone = any(tone for _, tone in own)
    letters = []
    for old, mine, wanted in zip(_LETTER.findall(typed), own, _letters(word), strict=True):
        new = (wanted[0], mine[1] if has_tone else wanted[1])
        letters.append(old if new == mine else _in_place_of(old, "".join(new)))
    return "".join(letters)


def _in_place_of(old: str, new: str) -> str:
    """Compose a letter just far enough to fill the code points of the one that it replaces."""
    parts = unicodedata.normalize("NFD", new.upper() if old[0].isupper() else new)
    composed = len(parts) - len(old) + 1
    return unicodedata.normalize("NFC", parts[:composed]) + parts[composed:]
