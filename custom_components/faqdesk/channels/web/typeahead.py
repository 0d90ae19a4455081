"""The FAQs' questions that match what a visitor has typed so far."""

import heapq
import unicodedata
from collections.abc import Iterable

import regex

from faqdesk_models.text.normalize import question_key, strip_diacritics

# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_MOST_WORDS = 20


def _words(text: str) -> list[str]:
    bare = _UNSPACED.sub(r" \g<0> ", question_key(strip_diacritics(text)))
    # Decomposed, a half-typed Korean syllable is the start of the whole one.
    return unicodedata.normalize("NFD", bare).split()


class Typeahead:
    def __init__(self, questions: Iterable[str]) -> None:
        self._keys = {question: " " + " ".join(_words(question)) for question in questions}

    def matches(self, typed: str, most: int = 4) -> list[str]:
        """Give the questions in which every typed word starts a word, the closest first."""
        starts = [" " + word for word in _words(typed)[:_MOST_WORDS]]
        if not starts:
            return []
        phrase, as_typed = "".join(starts), question_key(typed)
        found = self._keys
        for start in starts:
            found = {question: key for question, key in found.items() if start in key}
        shortlist = heapq.nsmallest(
            10 * most, found, key=lambda question: (phrase not in found[question], len(question))
        )
        # Someone who typed "mở" with its marks does not mean "mỡ".
        return sorted(shortlist, key=lambda question: as_typed not in question_key(question))[:most]
