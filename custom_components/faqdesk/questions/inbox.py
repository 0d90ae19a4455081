"""The questions that wait for the owner, in groups, each with its likely FAQs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from faqdesk.questions.grouping import group_by_meaning
from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE
from faqdesk_models.diacritics import Restorer
from faqdesk_models.inference.prediction import Outcome, Prediction
from faqdesk_models.inference.predictor import Predictor

SHOWN = 6  # as many as one takes in at a glance; only these can be accepted
_LIKELY = 3
_MOST_TO_REFUSE = 200
_NEAR_NEW_FAQ = 0.5  # a cosine; looser than a group, as it is only an offer
_FAINT = 0.01  # Below this mean confidence, an FAQ is not worth a button.


@dataclass
class Waiting:
    """One question, however often it was asked."""

    key: str
    text: str
    last_asked: datetime
    last_model: str
    count: int = 1
    pressed: Counter[str] = field(default_factory=Counter)  # the suggestions that visitors took
    disliked: set[str] = field(default_factory=set)  # the FAQs that got a thumb down for it


@dataclass(frozen=True)
class Group:
    questions: list[Waiting]  # the most asked first, and then the most typical
    likely: list[str]

    @property
    def count(self) -> int:
        return sum(question.count for question in self.questions)

    @property
    def shown(self) -> list[Waiting]:
        """The repeated questions, then a spread from the typical to the odd, which teaches more."""
        repeated = [question for question in self.questions if question.count > 1][:SHOWN]
        once = self.questions[len(repeated) :]
        places = np.linspace(0, len(once) - 1, min(SHOWN - len(repeated), len(once)))
        return repeated + [once[round(place)] for place in places]


class Inbox:
    """Reads questions with one model, and remembers what it made of them."""

    def __init__(self, predictor: Predictor, restorer: Restorer | None, name: str) -> None:
        self._predictor = predictor
        self._restorer = restorer
        self._name = name
        self._read: dict[str, Prediction] = {}
        stored = dict(zip(predictor.manifest.labels, predictor.manifest.questions, strict=True))
        self._to_refuse = stored.get(OUT_OF_SCOPE, [])[:_MOST_TO_REFUSE]

    def groups(
        self, waiting: Sequence[Waiting], new_faqs: Mapping[str, Sequence[str]] | None = None
    ) -> Iterator[Group]:
        """`new_faqs` holds the questions of each FAQ that the model has not learnt yet."""
        new = [(label, text) for label, texts in (new_faqs or {}).items() for text in texts]
        texts = [*(one.text for one in waiting), *(text for _, text in new), *self._to_refuse]
        read = self._predictions(texts)
        meanings = self._meanings(read)
        waiting = [one for one in waiting if not self._is_mended(one, read[one.text])]
        vectors = np.array([meanings[one.text] for one in waiting])
        unlearnt = [(label, meanings[text]) for label, text in new]
        for members in group_by_meaning(vectors, np.array([one.count for one in waiting])):
            questions = sorted((waiting[at] for at in members), key=lambda one: -one.count)
            middle = vectors[members[0]]
            alike = [label for label, vector in unlearnt if vector @ middle >= _NEAR_NEW_FAQ]
            likely = dict.fromkeys([*alike, *_likely(questions, read)])
            yield Group(questions, list(likely)[:_LIKELY])

    def _predictions(self, texts: Sequence[str]) -> dict[str, Prediction]:
        known = {text: self._read[text] for text in texts if text in self._read}
        unread = [text for text in dict.fromkeys(texts) if text not in known]
        restored = [self._restorer.restore(text) for text in unread] if self._restorer else None
        self._read = known | dict(
            zip(unread, self._predictor.predict(unread, restored), strict=True)
        )
        return self._read

    def _meanings(self, read: Mapping[str, Prediction]) -> dict[str, np.ndarray]:
        """Training draws all that is off topic to one point. Without that, subjects part again."""
        vectors = {text: np.asarray(prediction.vector) for text, prediction in read.items()}
        if not self._to_refuse:
            return vectors
        off_topic = _unit(np.sum([vectors[text] for text in self._to_refuse], axis=0))
        return {text: _unit(one - (one @ off_topic) * off_topic) for text, one in vectors.items()}

    def _is_mended(self, question: Waiting, prediction: Prediction) -> bool:
        """Tell whether the model that has since gone live answers it."""
        best = prediction.best
        is_answered = prediction.outcome is Outcome.ANSWER and best.name not in question.disliked
        return is_answered and question.last_model != self._name


def _unit(vector: np.ndarray) -> np.ndarray:
    return vector / (np.linalg.norm(vector) + 1e-9)


def _likely(questions: Sequence[Waiting], read: Mapping[str, Prediction]) -> list[str]:
    """A visitor's press counts as much as the model's certainty."""
    votes: dict[str, float] = defaultdict(float)
    for question in questions:
        chances = [(name, question.count * p) for name, p in read[question.text].ranking]
        for name, vote in [*chances, *question.pressed.items()]:
            if name.startswith(f"{FAQ_INTENT}/") and name not in question.disliked:
                votes[name] += vote
    least = _FAINT * sum(question.count for question in questions)
    return sorted((name for name in votes if votes[name] >= least), key=lambda name: -votes[name])
