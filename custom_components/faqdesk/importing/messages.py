"""A sheet's questions as Rasa messages."""

import copy
import json
from typing import Any

from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.util import build_entity
from rasa.shared.utils.io import deep_container_fingerprint, get_text_hash

from faqdesk_models.corpus import Example

_ENCODER = json.JSONEncoder(default=deep_container_fingerprint)


class SheetMessage(Message):
    """A message that is cheap to merge.

    Rasa merges its training data many times before it trains. Each merge deep-copies every message,
    sets its intent and response to what they were, and so has to hash it anew.
    """

    _cached_fingerprint: str | None

    def set(self, prop: str, info: Any, add_to_output: bool = False) -> None:
        unchanged = isinstance(info, str) and self.data.get(prop) == info
        if add_to_output or not unchanged:
            super().set(prop, info, add_to_output)

    def fingerprint(self) -> str:
        """Hash the whole once, where Rasa hashes each key and each value apart."""
        if self._cached_fingerprint is None:
            whole = _ENCODER.encode([self.data, self.features])
            self._cached_fingerprint = get_text_hash(whole)
        return self._cached_fingerprint

    def __deepcopy__(self, memo: dict[int, Any]) -> "SheetMessage":
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin.data = _copy(self.data, memo)
        twin.features = _copy(self.features, memo)
        twin.output_properties = self.output_properties.copy()
        return twin


def _copy(value: Any, memo: dict[int, Any]) -> Any:
    if type(value) in (str, int):
        return value
    if type(value) is dict:
        return {key: _copy(item, memo) for key, item in value.items()}
    if type(value) is list:
        return [_copy(item, memo) for item in value]
    return copy.deepcopy(value, memo)


def message_of(example: Example) -> Message:
    entities = [
        build_entity(
            one.start,
            one.end,
            one.value or example.text[one.start : one.end],
            one.type,
            one.role,
            one.group,
        )
        for one in example.entities
    ]
    metadata = {"topic": example.topic} if example.topic else None
    return SheetMessage.build(example.text, example.label, entities, metadata)
