"""A bare term such as "oil?", which several FAQs mention and which so picks none of them."""

from collections.abc import Mapping, Sequence

from faqdesk_models.corpus import FAQ_INTENT
from faqdesk_models.inference.decision import MAX_SUGGESTIONS
from faqdesk_models.inference.prediction import Choice
from faqdesk_models.text.normalize import question_key, strip_diacritics
from faqdesk_models.text.units import Unit, join_units

MAX_TERM_UNITS = 3
# An FAQ with this share of a term's mentions owns it.
_OWNING_SHARE = 2 / 3


class SharedTerms:
    def __init__(self, questions: Mapping[str, Sequence[str]]) -> None:
        self._questions = questions
        self._searchable: dict[str, list[str]] = {}

    def even_out(self, units: Sequence[Unit], ranking: tuple[Choice, ...]) -> tuple[Choice, ...]:
        """Give equal chances to the best FAQs that share the term, if the message is one."""
        if len(units) > MAX_TERM_UNITS:
            return ranking
        term = _searchable(join_units(units)[0])
        mentions = [self._mentions(term, choice.name) for choice in ranking]
        if not 0 < mentions[0] < _OWNING_SHARE * sum(mentions):
            return ranking
        mentioning = [choice for choice, count in zip(ranking, mentions, strict=True) if count]
        sharing = mentioning[:MAX_SUGGESTIONS]
        even = sum(choice.confidence for choice in sharing) / len(sharing)
        evened = [c._replace(confidence=even) if c in sharing else c for c in ranking]
        return tuple(sorted(evened, key=lambda choice: -choice.confidence))

    def _mentions(self, term: str, label: str) -> int:
        if not label.startswith(f"{FAQ_INTENT}/"):
            return 0
        if label not in self._searchable:
            self._searchable[label] = list(map(_searchable, self._questions[label]))
        # A word may go on with an ending, and Chinese marks no word's start either.
        needle = f" {term}" if term.isascii() else term
        return sum(needle in f" {question}" for question in self._searchable[label])


def _searchable(text: str) -> str:
    return strip_diacritics(question_key(text))
