"""Messages such as `/faq/opening_hours`, which a suggestion's button sends."""

import re
from collections.abc import Iterable
from typing import Any

from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message

from faqdesk_models.inference.prediction import Choice, Outcome, Prediction

_COMMAND = re.compile(r"\s*/([^{@/]*)")


class RetrievalCommands:
    def __init__(self, labels: Iterable[str]) -> None:
        self._payloads = {f"/{label}": label for label in labels if "/" in label}
        self._intents = {label.partition("/")[0] for label in self._payloads.values()}

    def resolve(self, text: str, prediction: Prediction) -> Prediction:
        """Give exactly the FAQ that is named, and refuse a bare `/faq` or one that is gone."""
        if not self.is_command(text):
            return prediction
        if label := self._payloads.get(text.strip()):
            return Prediction(Outcome.ANSWER, (Choice(label, 1.0),))
        return Prediction(Outcome.REFUSE, tuple(Choice(c.name, 0.0) for c in prediction.ranking))

    def hide_from_rasa(self, message: Message) -> Message:
        """Rasa's last step parses `/faq` anew, drops the chosen answer, and then fails on that."""
        if not self.is_command(message.get(TEXT) or ""):
            return message
        return _Resolved(message.data, message.output_properties, message.time, message.features)

    def is_command(self, text: str) -> bool:
        match = _COMMAND.match(text)
        return bool(match and match[1].strip() in self._intents)


class _Resolved(Message):
    """Shows later steps its text without the slash. The parse still gives the text as sent."""

    def get(self, prop: str, default: Any = None) -> Any:
        value = super().get(prop, default)
        return value.replace("/", " ") if prop == TEXT else value
