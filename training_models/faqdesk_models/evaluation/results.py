"""Asks a bot test questions, and judges each reply."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.diacritics import Restorer
from faqdesk_models.inference.prediction import Outcome, Prediction
from faqdesk_models.inference.predictor import Predictor


class Verdict(str, Enum):
    RIGHT = "right"
    SUGGESTED_RIGHT = "suggested_right"
    SUGGESTED_OTHERS = "suggested_others"
    REFUSED = "refused"
    WRONG = "wrong"


@dataclass(frozen=True)
class Result:
    example: Example
    prediction: Prediction

    @property
    def answerable(self) -> bool:
        return self.example.label != OUT_OF_SCOPE

    @property
    def verdict(self) -> Verdict:
        if self.prediction.outcome is Outcome.ANSWER:
            return Verdict.RIGHT if self.in_top(1) else Verdict.WRONG
        if self.prediction.outcome is Outcome.REFUSE:
            return Verdict.REFUSED
        offered = any(name == self.example.label for name, _ in self.prediction.suggestions)
        return Verdict.SUGGESTED_RIGHT if offered else Verdict.SUGGESTED_OTHERS

    @property
    def handled(self) -> bool:
        """The bot gave the right answer, or gave none to a question that has none."""
        if self.answerable:
            return self.verdict is Verdict.RIGHT
        return self.verdict is not Verdict.WRONG

    def in_top(self, count: int) -> bool:
        return any(name == self.example.label for name, _ in self.prediction.ranking[:count])


def ask(
    examples: Sequence[Example], predictor: Predictor, restorer: Restorer | None
) -> list[Result]:
    # One at a time, as visitors ask: an int8 network's output varies a little with its batch.
    results = []
    for example in examples:
        restored = restorer.restore(example.text) if restorer else None
        results.append(Result(example, predictor.predict([example.text], [restored])[0]))
    return results
