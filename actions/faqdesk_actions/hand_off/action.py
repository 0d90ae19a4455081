"""action_hand_off: asks for a contact, and opens a ticket with it."""

import asyncio
import logging
import uuid
from pathlib import Path
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from sqlalchemy.exc import SQLAlchemyError

from faqdesk_actions import names
from faqdesk_actions.database import cause_of, open_database
from faqdesk_actions.hand_off.contacts import find_contact, resembles_contact
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_actions.hand_off.transcript import transcript_of
from faqdesk_actions.hand_off.webhook import start_delivering, webhook_url
from faqdesk_actions.history import session_messages
from faqdesk_actions.turn import Events, Turn
from faqdesk_models.errors import FaqdeskError, OptionError

logger = logging.getLogger(__name__)


class HandOffAction(Action):
    def __init__(self) -> None:
        # rasa-sdk has no start-up hook, but it makes each action once, as it starts.
        try:
            if url := webhook_url():
                start_delivering(Path.cwd(), url)
        except OptionError as error:
            raise SystemExit(str(error)) from None

    def name(self) -> str:
        return names.HAND_OFF

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        turn = Turn(self.name(), tracker)
        if contact := _given_contact(turn):
            return await asyncio.to_thread(_open_ticket, turn, contact, dispatcher)
        if turn.was_awaited and _failed_to_give_contact(turn):
            dispatcher.utter_message(response=names.BAD_CONTACT)
        elif turn.was_awaited and turn.intent != names.REQUEST_PERSON:
            return turn.pass_on()
        else:
            dispatcher.utter_message(response=names.ASK_CONTACT)
        return turn.await_reply()


def _given_contact(turn: Turn) -> str:
    contact = "" if turn.is_command else find_contact(turn.text)
    if "@" in contact:
        return contact
    # In "a person about order 12345678" or "where is order 12345678", the number is no phone.
    is_plain_number = contact.isdigit() and len(contact) < 10 and not contact.startswith("0")
    is_answerable = turn.intent not in (names.FALLBACK, names.REQUEST_PERSON)
    is_doubtful = is_plain_number or (is_answerable and turn.text.endswith(("?", "？")))
    return contact if turn.was_awaited and (resembles_contact(turn.text) or not is_doubtful) else ""


def _failed_to_give_contact(turn: Turn) -> bool:
    """What the bot cannot place gets one reminder, and after that the usual refusal."""
    is_unplaced = turn.intent == names.FALLBACK and not turn.tracker.latest_message.get(
        "suggestions"
    )
    return not turn.is_command and (
        resembles_contact(turn.text) or (is_unplaced and not turn.follows(names.BAD_CONTACT))
    )


def _open_ticket(turn: Turn, contact: str, dispatcher: CollectingDispatcher) -> Events:
    tracker = turn.tracker
    try:
        database = open_database(Path.cwd())
        number = Tickets(database).open(
            conversation=tracker.sender_id,
            message_id=tracker.latest_message.get("message_id") or uuid.uuid4().hex,
            channel=tracker.get_latest_input_channel() or "",
            contact=contact,
            transcript=transcript_of(session_messages(database, tracker.sender_id, tracker.events)),
        )
    except (FaqdeskError, SQLAlchemyError) as error:
        logger.error("A ticket was not stored: %s", cause_of(error))
        dispatcher.utter_message(response=names.UNAVAILABLE)
        return turn.await_reply()  # so that sending the contact again is enough
    dispatcher.utter_message(response=names.TICKET_OPENED, ticket=number)
    return turn.finish()
