"""Turns a refusal into suggestions where there are any, with no action server."""

from typing import Any

from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from faqdesk.nlu.parse_data import SUGGESTIONS

REFUSAL = "utter_default"
# Named as a kind of the refusal, so that `rasa data validate` does not call it unused
SUGGESTION = "utter_default/suggest"


class Responder(TemplatedNaturalLanguageGenerator):
    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        super().__init__(domain.responses)

    async def generate(
        self,
        utter_action: str,
        tracker: DialogueStateTracker,
        output_channel: str,
        **kwargs: Any,
    ) -> dict[str, Any] | None:
        buttons = _suggestion_buttons(tracker) if utter_action == REFUSAL else []
        if buttons and SUGGESTION in self.responses:
            utter_action = SUGGESTION
        response = await super().generate(utter_action, tracker, output_channel, **kwargs)
        if response and buttons:
            # Added after Rasa fills in slots, so that braces in a question stay as they are.
            response["buttons"] = buttons + response.get("buttons", [])
        return response


def _suggestion_buttons(tracker: DialogueStateTracker) -> list[dict[str, str]]:
    parse: Any = tracker.latest_message.parse_data if tracker.latest_message else {}
    return [
        {"title": suggestion["question"], "payload": f"/{suggestion['intent']}"}
        for suggestion in parse.get(SUGGESTIONS, ())
    ]
