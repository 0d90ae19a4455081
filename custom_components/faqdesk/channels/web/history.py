"""What the channel reads from a conversation's tracker."""

import asyncio
from itertools import takewhile
from typing import Any

from rasa.core.agent import Agent
from rasa.shared.core.events import Event

from faqdesk.channels.failures import raising_hidden_failures
from faqdesk.storage.tracker_store import TrackerStore
from faqdesk_actions.history import session_messages


async def earlier_replies(agent: Agent, conversation: str, message_id: str) -> list[dict[str, Any]]:
    """Give what the bot said to a message whose response was lost on the way."""
    events = await _events(agent, conversation)
    for position, event in reversed(list(enumerate(events))):
        if event["event"] == "user" and event.get("message_id") == message_id:
            turn = takewhile(lambda later: later["event"] != "user", events[position + 1 :])
            return [Event.from_parameters(e).message() for e in turn if e["event"] == "bot"]
    return []


async def _events(agent: Agent, conversation: str) -> list[dict[str, Any]]:
    # Under `rasa run`, the store is inside Rasa's fail-safe wrapper.
    store = getattr(agent.tracker_store, "_tracker_store", agent.tracker_store)
    # The lock waits for the first attempt, should it still be running.
    async with agent.lock_store.lock(conversation):
        with raising_hidden_failures():
            tracker = await agent.tracker_store.retrieve(conversation)
        events = [event.as_dict() for event in tracker.events] if tracker else []
        if events and isinstance(store, TrackerStore):
            return await asyncio.to_thread(session_messages, store.engine, conversation, events)
        return events
