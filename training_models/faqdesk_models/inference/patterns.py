"""Rasa's regexes and lookup tables, as hints to the entity head."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from faqdesk_models.errors import DataError
from faqdesk_models.text import kazakh
from faqdesk_models.text.normalize import strip_diacritics
from faqdesk_models.text.units import MAX_CHARACTERS, Unit, read_units


class Patterns:
    """Marks matched units: pattern `p` gives 2p to a match's first unit, and 2p + 1 to the rest."""

    def __init__(
        self,
        regexes: Mapping[str, Sequence[str]],
        lookups: Mapping[str, Sequence[str]],
        language: str,
        by_stem: bool = False,
    ) -> None:
        """With `by_stem`, a Kazakh lookup table also matches its entries' inflected forms."""
        self._by_stem = by_stem and language == "kk"
        self.names = sorted({*regexes, *lookups})
        self._regexes = [
            (self.names.index(name), _compile(name, source))
            for name, sources in regexes.items()
            for source in sources
        ]
        self._phrases: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for name, phrases in lookups.items():
            for phrase in phrases:
                words = self._bare_words(read_units(phrase, language))
                self._phrases[words].add(self.names.index(name))
        self._longest = max(map(len, self._phrases), default=0)

    def mark(self, text: str, units: list[Unit]) -> list[Unit]:
        if not self.names:
            return units
        marks: list[set[int]] = [set() for _ in units]
        for pattern, positions in self._matches(text[:MAX_CHARACTERS], units):
            for order, position in enumerate(positions):
                marks[position].add(2 * pattern + (order > 0))
        return [
            unit._replace(patterns=tuple(found)) for unit, found in zip(units, marks, strict=True)
        ]

    def _matches(self, text: str, units: list[Unit]) -> Iterator[tuple[int, Sequence[int]]]:
        for pattern, expression in self._regexes:
            for match in expression.finditer(text):
                if match[0]:
                    start, end = match.span()
                    yield (
                        pattern,
                        [i for i, u in enumerate(units) if u.start < end and start < u.end],
                    )
        words = self._bare_words(units)
        covered: dict[int, int] = defaultdict(int)
        for start in range(len(words)):
            # Longest first, so that "york" does not start a new match inside "new york".
            for end in range(min(len(words), start + self._longest), start, -1):
                for pattern in self._phrases.get(words[start:end], ()):
                    if start >= covered[pattern]:
                        covered[pattern] = end
                        yield pattern, range(start, end)

    def _bare_words(self, units: list[Unit]) -> tuple[str, ...]:
        words = (strip_diacritics(unit.word) for unit in units)
        return tuple(kazakh.analyse(word).stem if self._by_stem else word for word in words)


def _compile(name: str, source: str) -> re.Pattern[str]:
    try:
        return re.compile(source)
    except re.error as error:
        raise DataError(f"The regex '{name}' ({source}) is not valid: {error}.") from error
