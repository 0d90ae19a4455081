"""A served agent inside the test's process, and made-up turns for a store alone."""

from rasa.core.channels.channel import UserMessage
from rasa.core.lock_store import InMemoryLockStore
from rasa.core.utils import AvailableEndpoints
from rasa.shared.core.events import ActionExecuted, BotUttered, UserUttered
from rasa.utils.endpoints import EndpointConfig

from faqdesk import TrackerStore
from faqdesk.serving.agent import Services, ServingAgent

RESPONDER = EndpointConfig(type="faqdesk.Responder")
UNSURE = {"intent": {"name": "nlu_fallback", "confidence": 1.0}, "entities": []}


def services(**settings):
    endpoints = AvailableEndpoints(nlg=RESPONDER)
    return Services(endpoints, TrackerStore(**settings), InMemoryLockStore())


def served_agent(model, **settings):
    agent = ServingAgent(services(**settings))
    agent.load_model(model)
    return agent


async def say(agent, text, sender="visitor"):
    """Give the replies as one text. What is no command or question counts as not understood."""
    parse = None if text.startswith("/") or text.endswith("?") else UNSURE | {"text": text}
    replies = await agent.handle_message(UserMessage(text, sender_id=sender, parse_data=parse))
    return " ".join(reply["text"] for reply in replies)


async def add_turn(store, sender, text, *more, at=None):
    tracker = await store.get_or_create_tracker(sender, append_action_listen=False)
    said = [UserUttered(text), ActionExecuted("utter_faq"), BotUttered(f"re: {text}"), *more]
    for event in [*said, ActionExecuted("action_listen")]:
        event.timestamp = at or event.timestamp
        tracker.update(event)
    await store.save(tracker)


def texts(tracker):
    return [event.text for event in tracker.events if isinstance(event, UserUttered)]
