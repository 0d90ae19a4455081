"""The few sentences that the channels say themselves, in the bot's language."""

import json
from importlib.resources import files

WORDS: dict[str, dict[str, str]] = json.loads(
    files("faqdesk.channels").joinpath("words.json").read_text(encoding="utf-8")
)


def spoken_language(language: str | None) -> str:
    """Give the language to speak for a bot's: "zh" for "zh-CN", and English for any we lack."""
    base = (language or "").replace("_", "-").partition("-")[0].lower()
    return base if base in WORDS else "en"
