"""A conversation as the visitor saw it."""

from faqdesk_actions.history import MAX_MESSAGES
from faqdesk_actions.turn import Events
from faqdesk_models.sheets.table import tidy

Transcript = list[dict[str, str]]


def transcript_of(events: Events) -> Transcript:
    """Give the last messages. A pressed button shows as its title."""
    titles: dict[str, str] = {}
    messages = []
    for event in events:
        if event["event"] == "bot":
            for button in (event.get("data") or {}).get("buttons") or ():
                titles[button.get("payload")] = button.get("title")
        if event["event"] in ("user", "bot") and (text := event.get("text")):
            speaker = "visitor" if event["event"] == "user" else "bot"
            messages.append({"from": speaker, "text": tidy(titles.get(text) or text)})
    return messages[-MAX_MESSAGES:]
