"""Gives the visitor a reply when the action server does not.

Rasa logs a failed action and says nothing, and it has no hook for that. So its class for remote
actions is replaced by one that differs for faqdesk's two actions only.
"""

import asyncio
import logging

from rasa.core.actions import action as rasa_actions
from rasa.core.channels.channel import OutputChannel
from rasa.core.nlg import NaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecutionRejected, ActiveLoop, Event
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import RasaException

from faqdesk_actions import names
from faqdesk_actions.hand_off.contacts import find_contact

logger = logging.getLogger(__name__)

_TIMEOUT = 15  # Rasa's own is five minutes.


def reply_during_outages() -> None:
    rasa_actions.RemoteAction = _RemoteAction


class _RemoteAction(rasa_actions.RemoteAction):
    @property
    def _is_ours(self) -> bool:
        return self.name() in (names.LOOK_UP, names.HAND_OFF)

    def _is_selective_domain_enabled(self) -> bool:
        # Otherwise each call carries every FAQ's answer.
        return self._is_ours or super()._is_selective_domain_enabled()

    async def run(
        self,
        output_channel: OutputChannel,
        nlg: NaturalLanguageGenerator,
        tracker: DialogueStateTracker,
        domain: Domain,
    ) -> list[Event]:
        call = super().run(output_channel, nlg, tracker, domain)
        if not self._is_ours:
            return await call
        try:
            return await asyncio.wait_for(call, _TIMEOUT)
        except (RasaException, asyncio.TimeoutError) as error:
            logger.error(
                "%s `faqdesk serve` starts the actions; beside `rasa run`, start "
                "`rasa run actions --actions faqdesk_actions`.",
                str(error) or f"{self.name()} gave no reply in {_TIMEOUT} s.",
            )
        apology = await rasa_actions.ActionBotResponse(names.UNAVAILABLE).run(
            output_channel, nlg, tracker, domain
        )
        message = tracker.latest_message
        if tracker.active_loop_name != self.name() or message is None:
            return apology
        if find_contact(message.text or ""):
            return apology  # It still awaits one, so that sending the contact again is enough.
        # Otherwise it must let go, or it would get every later message too.
        if _is_for_an_action(message.intent_name or ""):
            return [*apology, ActiveLoop(None)]
        return [ActiveLoop(None), ActionExecutionRejected(self.name())]


def _is_for_an_action(intent: str) -> bool:
    return intent in (names.FALLBACK, names.REQUEST_PERSON) or intent.startswith(
        names.LOOK_UP_PREFIX
    )
