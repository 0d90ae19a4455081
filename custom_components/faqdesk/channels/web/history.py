"""What the channel reads from a conversation's tracker, and adds to it."""

from itertools import takewhile
from typing import Any

from rasa.core.agent import Agent
from rasa.shared.core.events import AgentUttered, BotUttered, UserUttered

from faqdesk.channels.failures import raising_hidden_failures


async def earlier_replies(agent: Agent, conversation: str, message_id: str) -> list[dict[str, Any]]:
    """Give what the bot said to a message whose response was lost on the way."""
    # The lock waits for the first attempt, should it still be running.
    async with agent.lock_store.lock(conversation):
        with raising_hidden_failures():
            tracker = await agent.tracker_store.retrieve(conversation)
    events = list(tracker.events) if tracker else []
    for position, event in reversed(list(enumerate(events))):
        if isinstance(event, UserUttered) and event.message_id == message_id:
            turn = takewhile(lambda e: not isinstance(e, UserUttered), events[position + 1 :])
            return [said.message() for said in turn if isinstance(said, BotUttered)]
    return []


async def record_feedback(agent: Agent, conversation: str, feedback: dict[str, str]) -> None:
    """Keep a rating with its conversation, if that is still stored.

    Every tracker store and event broker knows the `agent` event, and no policy or form reads it.
    """
    async with agent.lock_store.lock(conversation):
        with raising_hidden_failures():
            tracker = await agent.tracker_store.retrieve(conversation)
            if tracker is not None:
                tracker.update(AgentUttered(data={"feedback": feedback}))
                await agent.tracker_store.save(tracker)
