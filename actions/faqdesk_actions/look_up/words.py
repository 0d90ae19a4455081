"""Words, and the ways in which a visitor's spelling of one may differ from the owner's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from faqdesk_models.text.kazakh import noun_endings
from faqdesk_models.text.normalize import question_key, strip_diacritics
from faqdesk_models.text.units import read_units

Words = tuple[str, ...]

_NOT_A_WORD = regex.compile(
    r"(?<=\p{L})['’]s\b|[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f]", regex.IGNORECASE
)
# Kazakh as typed on a Russian keyboard, where і also becomes a Latin i
_PLAIN_CYRILLIC = str.maketrans("әғқңөұүһіё", "агкноуухие")
_LATIN_I = regex.compile(r"(?<=\p{Cyrillic})i|i(?=\p{Cyrillic})")
_KAZAKH_ENDINGS = {ending.translate(_PLAIN_CYRILLIC) for ending in noun_endings()}
_VOICED = str.maketrans("гб", "кп")  # Шымбұлақ, but Шымбұлағы
_ENGLISH_PLURALS = ((r"ies$", "y"), (r"(s|x|z|ch|sh|o)es$", r"\1"), (r"(?<!s)s$", ""))
_VOWELS = re.compile("[aeiouyаеиоуыэюя]")
_SHORTEST_STEM = 3


class Likeness(IntEnum):
    SAME = 0
    UNMARKED = 1
    INFLECTED = 2
    SLIP = 3  # a typing error that rarely spells another name
    NEAR = 4  # may well be another name: Iceland and Ireland


def words_of(text: str) -> Words:
    key = question_key(_NOT_A_WORD.sub(" ", text))
    return tuple(unit.word for unit in read_units(key, "")) if any(map(str.isalnum, key)) else ()


def stems(word: str) -> set[str]:
    """Give what the word may be without an English plural or Kazakh endings."""
    found = {re.sub(ending, singular, word) for ending, singular in _ENGLISH_PLURALS}
    plain = _plain(word)
    for cut in range(_SHORTEST_STEM, len(plain)):
        if plain[cut:] in _KAZAKH_ENDINGS:
            stem = plain[:cut]
            found |= {stem, stem[:-1] + stem[-1].translate(_VOICED)}
    return {stem for stem in found if len(stem) >= _SHORTEST_STEM and stem != word}


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self._by_plain: dict[str, set[str]] = defaultdict(set)
        self._by_singular: dict[str, set[str]] = defaultdict(set)
        for word in words:
            self._by_plain[_plain(word)].add(word)
            # Only in English: Алма is no form of Алматы, though -ты is an ending.
            for singular in stems(word) if word.isascii() else ():
                self._by_singular[singular].add(word)
        self._spellable = [plain for plain in self._by_plain if len(plain) > 3]

    def forms(self, typed: str) -> dict[str, Likeness]:
        """Give the words of which `typed` is a correct form."""
        inflected = self._by_singular.get(typed, set()).union(*map(self._unmarked, stems(typed)))
        found = dict.fromkeys(inflected, Likeness.INFLECTED)
        for word in self._unmarked(typed):
            found[word] = Likeness.SAME if word == typed else Likeness.UNMARKED
        return found

    def misspellings(self, typed: str) -> dict[str, Likeness]:
        """Give the words that `typed` may be a misspelling of. A number never is one."""
        if typed.isnumeric():
            return {}
        plain = _plain(typed)
        found = dict.fromkeys(self._by_plain.get(plain, ()), Likeness.NEAR)  # with other marks
        for form in {plain, *map(_plain, stems(typed))}:
            most = 1 if len(form) < 7 else 2
            for near, edits, _ in process.extract(
                form, self._spellable, scorer=OSA.distance, score_cutoff=most, limit=None
            ):
                if edits > 1 and near[0] != form[0]:
                    continue
                likeness = Likeness.SLIP if _is_slip(form, near) else Likeness.NEAR
                for word in self._by_plain[near]:
                    found[word] = min(likeness, found.get(word, likeness))
        return found

    def _unmarked(self, typed: str) -> set[str]:
        """Marks may be missing on either side, but bán is not bàn."""
        return {
            word
            for word in self._by_plain.get(_plain(typed), ())
            if word == typed or strip_diacritics(word) == word or strip_diacritics(typed) == typed
        }


def _plain(word: str) -> str:
    return _LATIN_I.sub("и", strip_diacritics(word)).translate(_PLAIN_CYRILLIC)


def _is_slip(typed: str, word: str) -> bool:
    """Two letters swapped; or in a longer word, one letter more or less, or a wrong vowel."""
    if typed[0] != word[0] or OSA.distance(typed, word) != 1:
        return False
    if sorted(typed) == sorted(word):
        return True
    same_consonants = _VOWELS.sub("*", typed) == _VOWELS.sub("*", word)
    return len(word) >= 5 and (Indel.distance(typed, word) == 1 or same_consonants)
