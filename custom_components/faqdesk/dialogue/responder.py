"""Joins several answers, and turns a refusal into suggestions or an offer of a person."""

from typing import Any

from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, Restarted, SessionStarted
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from faqdesk.channels.typed import read_typed
from faqdesk.dialogue.joining import join_responses
from faqdesk.dialogue.outages import reply_during_outages
from faqdesk.nlu.parse_data import ANSWERS, DEFERRED, SUGGESTIONS
from faqdesk_actions.names import OFFER_PERSON, REFUSAL, SUGGESTION
from faqdesk_models.corpus import FAQ_INTENT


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
        if _is_first_answer(utter_action, tracker):
            return await self._answer_all(utter_action, tracker, output_channel, **kwargs)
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

    async def _answer_all(
        self, first: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        others = [f"utter_{one['intent']}" for one in _parse(tracker).get(ANSWERS, ())[1:]]
        responses = []
        for name in [first, *others]:
            if response := await super().generate(name, tracker, output_channel, **kwargs):
                responses.append(response | {"utter_action": name})
        if not responses:
            return None
        if buttons := _deferred_buttons(tracker):
            responses[-1]["buttons"] = responses[-1].get("buttons", []) + buttons
        return join_responses(responses)


def _parse(tracker: DialogueStateTracker) -> Any:
    return tracker.latest_message.parse_data if tracker.latest_message else {}


def _is_first_answer(utter_action: str, tracker: DialogueStateTracker) -> bool:
    """Tell whether this is the FAQ of a message that asks for more."""
    parse = _parse(tracker)
    if ANSWERS not in parse and DEFERRED not in parse:
        return False
    selected = parse.get("response_selector", {}).get(FAQ_INTENT)
    return bool(selected and utter_action == selected["response"]["utter_action"])


def _deferred_buttons(tracker: DialogueStateTracker) -> list[dict[str, str]]:
    """Each sends the visitor's own words again. A channel trusts a button, so none is a command."""
    typed = map(read_typed, _parse(tracker).get(DEFERRED, ()))
    return [{"title": text, "payload": text} for text, refusal in typed if not refusal]


def _follows_a_miss(tracker: DialogueStateTracker) -> bool:
    """Suggestions of which the visitor took none are a miss too."""
    for event in reversed(tracker.events):
        if isinstance(event, BotUttered | Restarted | SessionStarted):
            return event.metadata.get("utter_action") == REFUSAL
    return False


def _suggestion_buttons(tracker: DialogueStateTracker) -> list[dict[str, str]]:
    return [
        {"title": suggestion["question"], "payload": f"/{suggestion['intent']}"}
        for suggestion in _parse(tracker).get(SUGGESTIONS, ())
    ]
