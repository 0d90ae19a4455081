"""What a visitor types is a question, never a command."""

from typing import Any

import regex

from faqdesk.nlu.parse_data import FALLBACK_INTENT, SUGGESTIONS

_CONTROLS = regex.compile(r"(?![\n\t])\p{Cc}|\p{Cs}")
# Rasa trims a message before it looks for the slash, so padding must go with it.
_COMMAND_MARK = regex.compile(r"^[\s\p{Cf}]*/[\s\p{Cf}/]*")
_WHOLE_COMMAND = regex.compile(r"[\w./-]*\s*([@{].*)?", regex.ASCII | regex.DOTALL)


def read_typed(typed: str) -> tuple[str, dict[str, Any] | None]:
    """Give text that Rasa cannot read as `/intent{"slot": "value"}`, and its parse if it is fixed.

    A message that is nothing but a command is refused unread. Without its slash, the classifier
    would still find the intent and the entities that it names.
    """
    plain, marked = _COMMAND_MARK.subn("", _CONTROLS.sub(" ", typed))
    plain = plain.strip()
    text = plain or "?"
    if not (marked and _WHOLE_COMMAND.fullmatch(plain)):
        return text, None
    intent = {"name": FALLBACK_INTENT, "confidence": 1.0}
    return text, {"text": text, "intent": intent, "entities": [], SUGGESTIONS: []}
