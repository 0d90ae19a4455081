"""Turns a refusal into suggestions or an offer of a person, with no action server."""

from typing import Any

from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from faqdesk.dialogue.outages import reply_during_outages
from faqdesk.nlu.parse_data import SUGGESTIONS
from faqdesk_actions.names import OFFER_PERSON, REFUSAL, SUGGESTION


class Responder(TemplatedNaturalLanguageGenerator):
    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        super().__init__(domain.responses)
        reply_during_outages()

    async def generate(
        self,
        utter_action: str,
        tracker: DialogueStateTracker,
        output_channel: str,
        **kwargs: Any,
    ) -> dict[str, Any] | None:
        if utter_action != REFUSAL:
            return await super().generate(utter_action, tracker, output_channel, **kwargs)

        offer = None
        if _follows_a_miss(tracker):
            offer = await super().generate(OFFER_PERSON, tracker, output_channel, **kwargs)
        suggestions = _suggestion_buttons(tracker)
        if offer and not suggestions:
            return offer
        if suggestions and SUGGESTION in self.responses:
            utter_action = SUGGESTION
        response = await super().generate(utter_action, tracker, output_channel, **kwargs)
        if response and suggestions:
            # Added after Rasa fills in slots, so that braces in a question stay as they are.
            offered = offer.get("buttons", []) if offer else []
            response["buttons"] = suggestions + response.get("buttons", []) + offered
        return response


def _follows_a_miss(tracker: DialogueStateTracker) -> bool:
    """Suggestions of which the visitor took none are a miss too."""
    for event in reversed(tracker.events):
        if isinstance(event, BotUttered | Restarted | SessionStarted):
            return event.metadata.get("utter_action") == REFUSAL
    return False


def _suggestion_buttons(tracker: DialogueStateTracker) -> list[dict[str, str]]:
    parse: Any = tracker.latest_message.parse_data if tracker.latest_message else {}
    return [
        {"title": suggestion["question"], "payload": f"/{suggestion['intent']}"}
        for suggestion in parse.get(SUGGESTIONS, ())
    ]
