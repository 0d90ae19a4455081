"""The classifier's options, with their defaults and their checks."""

import difflib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any

from faqdesk_models.errors import OptionError

ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_CHOICES = {
    "architecture": ("sbert", "maqa", "mtqu", "bilstm", "siamese"),
    "device": ("auto", "cpu", "cuda"),
    "precision": ("auto", "int8", "mixed", "float"),
}
_THRESHOLDS = ("answer_threshold", "suggest_threshold")
_LOSS_WEIGHTS = ("faq_weight", "topic_weight", "entity_weight")


@dataclass(frozen=True)
class Options:
    architecture: str = "sbert"
    encoder: str | None = None
    trained: str | None = None  # a folder from `python -m faqdesk_models train`
    device: str = "auto"
    precision: str = "auto"
    epochs: int = 0  # 0 chooses by the size of the data
    seed: int = 0
    # MaQA's weights for its three losses
    faq_weight: float = 0.9
    topic_weight: float = 0.1
    entity_weight: float = 0.2
    answer_threshold: float = 0.55
    suggest_threshold: float = 0.2

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            self._require(name, getattr(self, name) in choices, f"one of {', '.join(choices)}")
        for name in ("epochs", "seed"):
            value = getattr(self, name)
            self._require(name, type(value) is int and value >= 0, "a whole number, 0 or more")
        for name in _THRESHOLDS:
            self._require(name, _is_between(getattr(self, name), 0, 1), "a number from 0 to 1")
        for name in _LOSS_WEIGHTS:
            self._require(name, _is_between(getattr(self, name), 0, 100), "a number from 0 to 100")
        self._require("encoder", isinstance(self.encoder, str | None), "a model's name or folder")
        self._require("trained", isinstance(self.trained, str | None), "a folder")

    def _require(self, name: str, holds: bool, expected: str) -> None:
        if not holds:
            raise OptionError(f"'{name}' is {getattr(self, name)!r}, but must be {expected}.")

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> "Options":
        reject_unknown(given, [option.name for option in fields(cls)])
        return cls(**given)

    def encoder_for(self, language: str) -> str:
        return self.encoder or (ENGLISH_ENCODER if language == "en" else MULTILINGUAL_ENCODER)


def reject_unknown(given: Collection[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            nearest = difflib.get_close_matches(str(name), known, n=1, cutoff=0)[0]
            raise OptionError(
                f"Unknown option '{name}'. Did you mean '{nearest}'? "
                f"The options are: {', '.join(known)}."
            )


def _is_between(value: object, low: float, high: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high
