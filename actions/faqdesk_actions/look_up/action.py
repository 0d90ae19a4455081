"""action_look_up: answers the intent `look_up_X` from the table X."""

import json
import logging
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from faqdesk_actions import names
from faqdesk_actions.look_up.asking import load_asking_words
from faqdesk_actions.look_up.matching import Match, find_row
from faqdesk_actions.look_up.table import NameTable, Row, load_table
from faqdesk_actions.look_up.words import Vocabulary
from faqdesk_actions.turn import Events, Turn, intent_of
from faqdesk_models.errors import DataError

logger = logging.getLogger(__name__)

MAX_BUTTONS = 10
# "The boot, please" is a reply to "Which one?". More words than these make a new question.
_WORDS_AROUND_A_REPLY = 2


@dataclass(frozen=True)
class LookUp:
    intent: str
    table: NameTable
    asking_words: Vocabulary

    @classmethod
    def load(cls, intent: str) -> "LookUp":
        if not intent.startswith(names.LOOK_UP_PREFIX):
            raise DataError(
                f"A story runs {names.LOOK_UP} after the intent {intent}. "
                f"Name that intent {names.LOOK_UP_PREFIX}, followed by its table's name."
            )
        table = load_table(intent.removeprefix(names.LOOK_UP_PREFIX))
        return cls(intent, table, load_asking_words(Path("data"), intent, table))

    def find(self, text: str) -> Match:
        if row := self.table.rows.get(text):
            return Match(row)
        return find_row(text, self.table, self.asking_words)

    def buttons(self, rows: Iterable[Row]) -> list[dict[str, str]]:
        return [
            {
                "title": row.name,
                "payload": f"/{self.intent}"
                + json.dumps({names.ROW_ENTITY: row.name}, ensure_ascii=False),
            }
            for row in islice(rows, MAX_BUTTONS)
        ]


class LookUpAction(Action):
    def name(self) -> str:
        return names.LOOK_UP

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        turn = Turn(self.name(), tracker)
        try:
            return _take_turn(turn, dispatcher)
        except (DataError, OSError) as error:
            logger.error("%s", error)
            if turn.was_awaited and not turn.intent.startswith(names.LOOK_UP_PREFIX):
                return turn.pass_on()
            dispatcher.utter_message(response=names.UNAVAILABLE)
            return turn.finish()


def _take_turn(turn: Turn, dispatcher: CollectingDispatcher) -> Events:
    if turn.was_awaited:
        if not turn.is_command:
            look_up = LookUp.load(_awaiting_intent(turn.tracker))
            match = look_up.find(turn.text)
            if _is_reply(turn, match):
                return _respond(turn, look_up, match, dispatcher)
        if not turn.intent.startswith(names.LOOK_UP_PREFIX):
            return turn.pass_on()

    look_up = LookUp.load(turn.intent)
    pressed = next(turn.tracker.get_latest_entity_values(names.ROW_ENTITY), "")
    match = look_up.find(str(pressed) if turn.is_command else turn.text)
    if match.names_nothing and (row := _remembered_row(turn.tracker, look_up)):
        match = Match(row, assumed=True)
    return _respond(turn, look_up, match, dispatcher)


def _is_reply(turn: Turn, match: Match) -> bool:
    """Tell a reply to "Which one?" from a new question."""
    is_brief = match.other_words <= (0 if turn.is_stored_question else _WORDS_AROUND_A_REPLY)
    if turn.intent == names.FALLBACK:
        is_second_try = not match.choices and turn.follows(names.NOT_LISTED)
        return bool(match.row) or (is_brief and not match.names_nothing and not is_second_try)
    return is_brief if match.row else bool(match.choices) and not match.other_words


def _respond(turn: Turn, look_up: LookUp, match: Match, dispatcher: CollectingDispatcher) -> Events:
    # Rasa keeps a message's other keys as its metadata, where the next turn finds them. A slot
    # would do too, but Rasa warns at every start about a domain that has one.
    say = partial(dispatcher.utter_message, look_up=look_up.intent)
    if match.row and match.row.answer:
        if match.assumed:
            say(response=names.ASSUMED_NAME, row=match.row.name)
        # As text and not as a response, whose braces Rasa would fill in.
        say(text=match.row.answer, row=match.row.name)
        return turn.finish()

    listed: Iterable[Row] = (row for row in look_up.table.rows.values() if row.answer)
    if match.choices:
        response, listed = names.SUGGEST_NAME, match.choices
    else:
        response = names.ASK_NAME if match.names_nothing else names.NOT_LISTED
    say(response=response, buttons=look_up.buttons(listed))
    return turn.await_reply()


def _awaiting_intent(tracker: Tracker) -> str:
    return next((note["look_up"] for note in map(_note, reversed(tracker.events)) if note), "")


def _remembered_row(tracker: Tracker, look_up: LookUp) -> Row | None:
    rows = {match.row for match in map(look_up.find, _last_subjects(tracker)) if match.row}
    return rows.pop() if len(rows) == 1 else None


def _last_subjects(tracker: Tracker) -> list[str]:
    """Give what "it" can mean: the last look-up's row, or the entities of a later question."""
    for event in reversed(tracker.events):
        if event["event"] in ("session_started", "restart"):
            break
        if note := _note(event):
            return [note.get("row", "")]
        parse = event.get("parse_data") or {}
        if parse.get("entities") and not intent_of(parse).startswith(names.LOOK_UP_PREFIX):
            return [str(entity["value"]) for entity in parse["entities"]]
    return []


def _note(event: dict[str, Any]) -> dict[str, str]:
    """Give the metadata of a message that this action sent."""
    metadata = event.get("metadata") or {}
    return metadata if event["event"] == "bot" and "look_up" in metadata else {}
