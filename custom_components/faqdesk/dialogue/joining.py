"""Several responses as one, since Rasa sends one message for each action."""

from collections.abc import Sequence
from typing import Any

# The responses as they were, for a channel that shows each by itself
PARTS = "faqdesk_parts"

_LISTS = ("buttons", "quick_replies", "elements")
_ADDRESSES = ("image", "attachment")


def join_responses(responses: Sequence[dict[str, Any]]) -> dict[str, Any]:
    if len(responses) == 1:
        return responses[0]
    joined: dict[str, Any] = {PARTS: list(responses)}
    paragraphs = []
    for response in responses:
        paragraphs.append(response.get("text"))
        for key, value in response.items():
            if key in _LISTS:
                joined[key] = [*joined.get(key, ()), *value]
            elif key not in joined:
                joined[key] = value
            elif key in _ADDRESSES and isinstance(value, str):
                paragraphs.append(value)  # A message has room for only one.
    return joined | {"text": "\n\n".join(filter(None, paragraphs))}
