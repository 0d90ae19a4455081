"""Button payloads, of any length, through the 64 bytes that Telegram carries."""

import hashlib

from rasa.core.agent import Agent
from rasa.shared.core.events import BotUttered

from faqdesk.dialogue.catalogue import catalogue_of

CALLBACK_LIMIT = 64


def callback_data(payload: str) -> str:
    encoded = payload.encode()
    return payload if len(encoded) <= CALLBACK_LIMIT else hashlib.sha256(encoded).hexdigest()


async def pressed_payload(agent: Agent, chat: str, data: str) -> str | None:
    """Give the payload behind a press, if it is an FAQ or the bot offered it in this chat.

    A modified Telegram client can send any data. Nothing is kept in this process, so a button
    outlives a restart and works on any replica.
    """
    for faq in catalogue_of(agent).questions:
        if callback_data(f"/{faq}") == data:
            return f"/{faq}"
    tracker = await agent.tracker_store.retrieve_full_tracker(chat)
    for event in reversed(tracker.events) if tracker else ():
        if isinstance(event, BotUttered):
            for button in event.data.get("buttons") or event.data.get("quick_replies") or ():
                if callback_data(payload := payload_of(button)) == data:
                    return payload
    return None


def payload_of(button: dict[str, str]) -> str:
    return str(button.get("payload") or button.get("title"))
