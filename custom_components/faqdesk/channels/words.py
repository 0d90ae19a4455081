"""The few sentences that the channels say themselves, in the bot's language."""

import json
from importlib.resources import files

from faqdesk_models.text.languages import base_language

WORDS: dict[str, dict[str, str]] = json.loads(
    files("faqdesk.channels").joinpath("words.json").read_text(encoding="utf-8")
)


def spoken_language(language: str | None) -> str:
    """Give the language to speak for a bot's: "zh" for "zh-CN", and English for any we lack."""
    base = base_language(language)
    return base if base in WORDS else "en"
