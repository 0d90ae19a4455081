"""Finds a visitor's conversations, and the copies that erasing them from the database leaves."""

from pathlib import Path

from sqlalchemy.engine import Engine

from faqdesk.importing.layout import DATA
from faqdesk.questions.log import QuestionLog, key_of
from faqdesk_actions.database_url import TRACKER_STORE, tracker_store_in
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_models.sheets.changes import CHANGES_SHEET, read_changes
from faqdesk_models.sheets.problems import Place, Problems


def conversations_with(engine: Engine, contact: str) -> list[str]:
    """Match a ticket's whole address or number, whatever its case and spacing."""
    return [
        ticket.conversation
        for ticket in Tickets(engine).all()
        if _plain(contact) in map(_plain, [ticket.contact, *ticket.contact.split(", ")])
    ]


def _plain(contact: str) -> str:
    return contact.strip().casefold() if "@" in contact else "".join(filter(str.isdigit, contact))


def accepted_from(engine: Engine, project: Path, conversation: str) -> list[Place]:
    """Give the rows in which the owner accepted one of its questions."""
    keys = QuestionLog(engine).keys_in(conversation)
    changes = read_changes(project / DATA / CHANGES_SHEET, Problems())
    return [change.place for change in changes if key_of(change.text) in keys]


def other_store(project: Path) -> str | None:
    """Name the tracker store, if the project keeps its conversations outside faqdesk's database."""
    kind = tracker_store_in(project).get("type", TRACKER_STORE)
    return None if kind == TRACKER_STORE else kind
