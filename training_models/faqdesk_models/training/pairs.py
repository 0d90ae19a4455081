"""The Siamese paper's samples: paraphrases, hard negatives, and two ways to make more of both."""

import random
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from faqdesk_models.inference.lexical import Lexicon
from faqdesk_models.text.question_words import QUESTION_WORDS
from faqdesk_models.text.units import MAX_UNITS, Unit, read_units
from faqdesk_models.text.words import number_words
from faqdesk_models.training.lexicon import lexicon_arrays
from faqdesk_models.training.rows import Row, by_label, in_place_of

RIVALS = 5
REWORD_RATE = 0.5
SWAP_RATE = 0.2


class Pairs:
    def __init__(self, rows: Sequence[Row], language: str, chance: random.Random) -> None:
        self._rows = rows
        self._language = language
        self._chance = chance
        self._questions = by_label(rows)
        self._lexicon = Lexicon(lexicon_arrays(rows), max(self._questions) + 1)
        self._wordings = [
            [read_units(wording, language) for wording in group]
            for group in QUESTION_WORDS.get(language, ())
        ]

    def batch(self, size: int) -> list[Row]:
        """Give fours: a question, another of its FAQ, and two of a rival FAQ."""
        batch = []
        for row in self._chance.choices(self._rows, k=size // 4):
            own, rival = self._questions[row.label], self._questions[self.rival(row)]
            batch += [row, self._chance.choice(own), *self._chance.choices(rival, k=2)]
        return [self.varied(row) for row in batch]

    def rival(self, row: Row) -> int:
        """Give one of the other labels that TF-IDF finds nearest, or its own if there is none."""
        nearest = np.argsort(-self._lexicon.compare(row.units))[: RIVALS + 1].tolist()
        others = [label for label in nearest if label != row.label and label in self._questions]
        return self._chance.choice(others or [row.label])

    def varied(self, row: Row) -> Row:
        """Entities stay as they are, or their tags would no longer be valid."""
        units = row.units
        if self._chance.random() < REWORD_RATE:
            units = self._reworded(units)
        if self._chance.random() < SWAP_RATE:
            units = self._swapped(units)
        return row._replace(units=units)

    def _reworded(self, units: list[Unit]) -> list[Unit]:
        """Put another question word in the place of the first one."""
        words = [None if unit.tag else unit.word for unit in units]
        for start, word in enumerate(words):
            for group in self._wordings:
                for wording in group:
                    end = start + len(wording)
                    if word == wording[0].word and words[start:end] == [u.word for u in wording]:
                        other = in_place_of(units[start:end], self._chance.choice(group))
                        return [*units[:start], *other, *units[end:]][:MAX_UNITS]
        return units

    def _swapped(self, units: list[Unit]) -> list[Unit]:
        numbered = zip(number_words(units, self._language), units, strict=True)
        words = [[unit for _, unit in word] for _, word in groupby(numbered, lambda pair: pair[0])]
        free = [place for place, word in enumerate(words) if not any(unit.tag for unit in word)]
        if len(free) < 2:
            return units
        one, other = self._chance.sample(free, 2)
        first, second = words[one], words[other]
        words[one], words[other] = in_place_of(first, second), in_place_of(second, first)
        return [unit for word in words for unit in word]
