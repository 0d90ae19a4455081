"""What an observer learns of each turn, on any channel."""

from collections.abc import Callable
from dataclasses import dataclass

from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import ActionExecutionRejected, Event, UserUttered


@dataclass(frozen=True)
class FinishedTurn:
    message: UserMessage
    # From the visitor's own event on. Empty if the turn failed before the message was parsed.
    events: list[Event]
    model: str
    seconds: float
    # What cut the turn short, or `BotFailed` for an action that failed within it
    error: Exception | None
    # The form or action that was waiting for this message
    awaited_by: str | None = None

    @property
    def asked(self) -> UserUttered | None:
        return self.events[0] if self.events else None

    @property
    def is_reply_to_the_bot(self) -> bool:
        """A name or a contact that a form or an action asked for is no question."""
        passed_on = any(isinstance(event, ActionExecutionRejected) for event in self.events)
        return bool(self.awaited_by) and not passed_on


# Called on the event loop before the reply is sent, so it must leave slow work to a task.
TurnObserver = Callable[[FinishedTurn], None]
