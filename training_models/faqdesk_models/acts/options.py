"""The detector's options, with their defaults and their checks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from faqdesk_models.errors import OptionError
from faqdesk_models.options import Options, reject_unknown

SMALL_TALK = ("greet", "thanks", "goodbye", "chitchat")


@dataclass(frozen=True)
class ActOptions:
    small_talk: list[str] = field(default_factory=lambda: list(SMALL_TALK))  # intents
    acts: str | None = None  # a sheet of labelled sentences
    question_acts: list[str] | None = None  # None takes those that mostly look like questions
    layers: int = 0  # of the encoder; 0 chooses by the size of the data
    encoder: str | None = None
    device: str = Options.device
    precision: str = Options.precision
    epochs: int = Options.epochs
    seed: int = Options.seed

    def __post_init__(self) -> None:
        self.for_training()
        named = [] if self.question_acts is None else self.question_acts
        for name, holds, expected in (
            ("small_talk", isinstance(self.small_talk, list), "a list of intents"),
            ("acts", isinstance(self.acts, str | None), "the path of a sheet"),
            ("question_acts", isinstance(named, list), "a list of acts"),
            ("layers", type(self.layers) is int and self.layers >= 0, "a whole number, 0 or more"),
        ):
            if not holds:
                raise OptionError(f"'{name}' is {getattr(self, name)!r}, but must be {expected}.")

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> "ActOptions":
        reject_unknown(given, [option.name for option in fields(cls)])
        return cls(**given)

    def for_training(self) -> Options:
        """Give the options that mean the same as the classifier's, checked as those are."""
        shared = ("encoder", "device", "precision", "epochs", "seed")
        return Options(**{name: getattr(self, name) for name in shared})
