"""Rewrites a question as a hurried visitor might type it, so that the network survives that."""

import random

from faqdesk_models.text.normalize import strip_diacritics
from faqdesk_models.text.units import Unit, join_units, read_units
from faqdesk_models.training.rows import Row

DROP_RATE = 0.1
TYPO_RATE = 0.03


class Noise:
    def __init__(self, language: str, chance: random.Random) -> None:
        self._language = language
        self._chance = chance

    def __call__(self, row: Row) -> Row:
        units = row.units
        if self._language == "vi" and self._chance.random() < 0.4:
            units = self._restored_blindly(units)
        if self._chance.random() < 0.5:
            # Entities stay whole, or their tags would no longer be valid.
            kept = [unit for unit in units if unit.tag or self._chance.random() > DROP_RATE]
            units = [self._mistyped(unit) for unit in (kept if len(kept) > 2 else units)]
        return row._replace(units=units)

    def _mistyped(self, unit: Unit) -> Unit:
        word = unit.word
        if len(word) < 4 or not word.isalpha() or self._chance.random() > TYPO_RATE:
            return unit
        place = self._chance.randrange(1, len(word) - 1)
        this, following = word[place], word[place + 1]
        slip = self._chance.choice([following, following + this, this + this + following])
        return unit._replace(word=word[:place] + slip + word[place + 2 :])

    def _restored_blindly(self, units: list[Unit]) -> list[Unit]:
        """Give the mistakes of a restorer that has not seen this question."""
        from faqdesk_models.diacritics import restore

        bare = strip_diacritics(join_units(units)[0])
        guessed = read_units(bare, self._language, restore(bare))
        if len(guessed) != len(units):
            return units
        return [
            unit._replace(
                word=strip_diacritics(unit.word) if self._chance.random() < 0.05 else guess.word
            )
            for unit, guess in zip(units, guessed, strict=True)
        ]
