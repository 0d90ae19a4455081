"""Cuts a message into sentences."""

from typing import NamedTuple

import regex

from faqdesk_models.text.units import MAX_CHARACTERS

# Each sentence costs a run of the classifier, so the last one takes the rest of a longer message.
MAX_SENTENCES = 12

_ABBREVIATIONS = "mr|mrs|ms|dr|prof|st|vs|approx|incl|tp|ts|ths|pgs|gs"
_CLOSERS = r"""[\p{Pe}\p{Pf}"']*+"""
_END = regex.compile(
    rf"""
      (?:https?://|www\.)\S*[^\s.?!](*SKIP)(*FAIL)          # an address holds no end
    | (?<![\w'’])(?:{_ABBREVIATIONS}|[\p{{Latin}}\p{{Cyrillic}}])\.(*SKIP)(*FAIL)  # or an initial
    | \bno\.\ ?\d(*SKIP)(*FAIL)
    | (?:^|\s)\d\d?\.(?<=(?:^|[\n.?!:])\s*\d+\.)(*SKIP)(*FAIL)  # a list's number
    | [。？！][。？！?!]*+{_CLOSERS}
    | [.…!?]++{_CLOSERS}(?=\s|[\p{{Han}}\p{{Hangul}}])
    | \?[?!]*+(?=\p{{L}})
    | \n
    """,
    regex.VERBOSE | regex.IGNORECASE,
)
_WORD = regex.compile(r"[\p{L}\p{N}]")


class Span(NamedTuple):
    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def split_sentences(text: str) -> list[Span]:
    """Give each sentence's place, without the space around it. Bare signs are no sentence."""
    ends = [match.end() for match in _END.finditer(text, endpos=MAX_CHARACTERS)]
    spans: list[Span] = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        piece = text[start:end]
        if _WORD.search(piece):
            spans.append(Span(end - len(piece.lstrip()), start + len(piece.rstrip())))
    if len(spans) > MAX_SENTENCES:
        spans[MAX_SENTENCES - 1 :] = [Span(spans[MAX_SENTENCES - 1].start, spans[-1].end)]
    return spans
