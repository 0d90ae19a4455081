"""One visitor's message, and the ways for an action to end its turn.

A bare name or an e-mail address can be classified as anything, so no story can route it. An
action that asks for one makes itself Rasa's active loop, and gets the next message first.
"""

from dataclasses import dataclass
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.events import ActionExecutionRejected, ActiveLoop

Events = list[dict[str, Any]]


@dataclass(frozen=True)
class Turn:
    action: str
    tracker: Tracker

    @property
    def text(self) -> str:
        return self.tracker.latest_message.get("text") or ""

    @property
    def intent(self) -> str:
        return intent_of(self.tracker.latest_message)

    @property
    def is_command(self) -> bool:
        return self.text.startswith("/")

    @property
    def is_stored_question(self) -> bool:
        return self.tracker.latest_message.get("intent", {}).get("confidence") == 1

    @property
    def was_awaited(self) -> bool:
        return self.tracker.active_loop_name == self.action

    def follows(self, response: str) -> bool:
        said = self.tracker.get_last_event_for("bot") or {}
        return (said.get("metadata") or {}).get("utter_action") == response

    def await_reply(self) -> Events:
        return [ActiveLoop(self.action)]

    def finish(self) -> Events:
        return [ActiveLoop(None)] if self.was_awaited else []

    def pass_on(self) -> Events:
        """Leave the message to the rules and stories, as if nothing had been asked."""
        return [ActiveLoop(None), ActionExecutionRejected(self.action)]


def intent_of(parse: dict[str, Any]) -> str:
    return (parse.get("intent") or {}).get("name") or ""
