"""What the model makes of one message."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import numpy as np

from faqdesk_models.corpus import Entity


class Outcome(str, Enum):
    ANSWER = "answer"
    SUGGEST = "suggest"
    REFUSE = "refuse"


class Choice(NamedTuple):
    """A label or a topic, and the chance that it is the right one."""

    name: str
    confidence: float


@dataclass(frozen=True)
class Prediction:
    outcome: Outcome
    ranking: tuple[Choice, ...]  # the best label first; never empty, also on a refusal
    suggestions: tuple[Choice, ...] = ()
    topic: Choice | None = None
    entities: tuple[Entity, ...] = ()
    vector: np.ndarray | None = field(default=None, compare=False, repr=False)

    @property
    def best(self) -> Choice:
        return self.ranking[0]
