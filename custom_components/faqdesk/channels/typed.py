"""What a visitor types is a question, never a command."""

import regex

_CONTROLS = regex.compile(r"(?![\n\t])\p{Cc}|\p{Cs}")
# Rasa trims a message before it looks for the slash, so padding must go with it.
_COMMAND_MARK = regex.compile(r"^[\s\p{Cf}]*/[\s\p{Cf}/]*")


def disarm(text: str) -> str:
    """Give text that Rasa cannot read as `/intent{"slot": "value"}`."""
    plain = _COMMAND_MARK.sub("", _CONTROLS.sub(" ", text)).strip()
    # A lone slash still deserves a reply, and Rasa skips the model for an empty message.
    return plain or "?"
