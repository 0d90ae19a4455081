"""Cuts text into sentences of tokens, and sets apart what must never gain a mark."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import regex

from faqdesk_models.diacritics.marks import is_vietnamese
from faqdesk_models.text.normalize import canonical, strip_diacritics

EDGE, UNKNOWN, NUMBER, PAUSE, DASH = SYMBOLS = ("<edge>", "<unknown>", "<number>", "<,>", "<->")
LOWER, TITLE, UPPER, QUESTION = CASES = range(4)

_WORD = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*+"
# Every repeat is possessive or bounded, which keeps the scan linear on any input.
_PIECES = regex.compile(
    rf"""
    (?P<plain>[\p{{L}}][\p{{L}}\p{{M}}]*+(?=\s|$))
    | (?P<literal>
        [A-Za-z][A-Za-z0-9+]{{0,15}}:(?://|\\)\S++
        | `[^`\n]{{1,200}}+` | \{{\w{{1,60}}+\}} | </?[a-z]{{1,12}}+>
        | (?<=\])\([^\s()]{{1,500}}+\)
        | (?<![\w.])[@\#/\\]{_WORD}(?:[-_./\\]{_WORD})*+
    )
    | (?P<run>{_WORD}(?:(?:[-_.+@/\\=&%'’]++|[?\#:](?=[a-z0-9]{{1,30}}+[=/])|(?<=\d)[,:](?=\d))
        {_WORD})*+)
    | (?P<edge>[.!?…\n\r])
    | (?P<pause>[,;:()|])
    | (?P<dash>[-–—/])
    """,
    regex.VERBOSE,
)
# An address, a file or an identifier. In "xong.Toi" the dot only lacks its space.
_ADDRESS = regex.compile(r"[_@\\=%]|[^.]\.\p{Ll}|\p{L}\.(?!\p{Lu}\p{Ll}|\.)|\d/\p{Lu}")
_RUN_PARTS = regex.compile(
    rf"(?P<run>{_WORD}(?:(?:[-'’]|(?<=\d)[.,:/](?=\d)){_WORD})*+)|(?P<edge>[.?])|(?P<dash>.)"
)
_WORD_PARTS = regex.compile(rf"(?P<plain>{_WORD})|(?P<dash>.)")
_CODE = regex.compile(r"[\p{N}'’]")
_NUMBER = regex.compile(r"[\d.,:/-]+")
_SYMBOL_OF = {"literal": UNKNOWN, "pause": PAUSE, "dash": DASH, "edge": EDGE}
_LONGEST_WORD = 24


class Token(NamedTuple):
    """`word` is lowercase with canonical marks, or one of `SYMBOLS`; `bare` is it without marks."""

    start: int
    end: int
    word: str
    bare: str
    case: int = LOWER


def sentences(text: str) -> Iterator[list[Token]]:
    """Yield each sentence's tokens. The last is always an `EDGE`, and no other is."""
    sentence: list[Token] = []
    for token in _tokens(text, _PIECES, 0, len(text)):
        if token.word != EDGE:
            sentence.append(token)
        elif sentence:
            yield [*sentence, token]
            sentence = []
    if sentence:
        yield [*sentence, Token(len(text), len(text), EDGE, EDGE)]


def _tokens(text: str, pattern: regex.Pattern, first: int, last: int) -> Iterator[Token]:
    for match in pattern.finditer(text, first, last):
        kind, piece = match.lastgroup, match.group()
        start, end = match.span()
        if kind == "plain" or (kind == "run" and piece.isalpha()):
            if len(piece) > _LONGEST_WORD:
                yield Token(start, end, UNKNOWN, UNKNOWN)
            else:
                yield Token(start, end, *_read(piece))
        elif kind != "run":
            symbol = _SYMBOL_OF[kind]
            yield Token(start, end, symbol, symbol, QUESTION if piece == "?" else LOWER)
        elif _NUMBER.fullmatch(piece):
            yield Token(start, end, NUMBER, NUMBER)
        elif pattern is _PIECES and not _ADDRESS.search(piece):
            yield from _tokens(text, _RUN_PARTS, start, end)
        elif pattern is _RUN_PARTS and not _CODE.search(piece):
            yield from _tokens(text, _WORD_PARTS, start, end)
        else:
            symbol = NUMBER if piece[0].isdigit() else UNKNOWN
            yield Token(start, end, symbol, symbol)


@lru_cache(maxsize=16384)
def _read(piece: str) -> tuple[str, str, int]:
    piece = unicodedata.normalize("NFC", piece)
    lower = piece.lower()
    case = LOWER if piece == lower else TITLE if piece.istitle() else UPPER
    # Capitals inside a word, as in MoMo, make it a name.
    if (case == UPPER and not piece.isupper()) or not (piece.isascii() or is_vietnamese(lower)):
        return UNKNOWN, UNKNOWN, case
    word = canonical(lower)
    return word, strip_diacritics(word), case
