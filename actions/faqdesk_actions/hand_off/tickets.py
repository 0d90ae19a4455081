"""Stores tickets, and keeps track of their delivery."""

import uuid
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Engine, Row

from faqdesk_actions.hand_off.transcript import Transcript
from faqdesk_actions.tables import tickets


class Tickets:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def open(
        self, conversation: str, message_id: str, channel: str, contact: str, transcript: Transcript
    ) -> int:
        """Store a ticket and give its number. The same message, sent again, gives the same one."""
        key = str(uuid.uuid5(uuid.NAMESPACE_OID, repr((conversation, message_id, contact))))
        now = datetime.utcnow()
        with self._engine.begin() as connection:
            if number := connection.scalar(sa.select(tickets.c.number).filter_by(id=key)):
                return number
            insertion = tickets.insert().values(
                id=key,
                created_at=now,
                conversation=conversation,
                channel=channel,
                contact=contact,
                transcript=transcript,
                attempts=0,
                next_attempt_at=now,
            )
            return connection.execute(insertion).inserted_primary_key[0]

    def all(self) -> list[Row]:
        with self._engine.connect() as connection:
            return connection.execute(tickets.select().order_by(tickets.c.number)).all()

    def claim_due(self, lease: timedelta) -> Row | None:
        """Give a ticket that is due for the webhook, which no other process gets for a while."""
        now = datetime.utcnow()
        due = tickets.c.next_attempt_at <= now
        with self._engine.begin() as connection:
            query = tickets.select().where(due).order_by(tickets.c.next_attempt_at).limit(1)
            ticket = connection.execute(query).first()
            if ticket is None:
                return None
            claim = tickets.update().where(due).filter_by(id=ticket.id)
            claimed = connection.execute(claim.values(next_attempt_at=now + lease)).rowcount
            return ticket if claimed else None

    def mark_delivered(self, ticket: Row) -> None:
        self._record_attempt(ticket, delivered_at=datetime.utcnow(), next_attempt_at=None)

    def postpone(self, ticket: Row, wait: timedelta) -> None:
        self._record_attempt(ticket, next_attempt_at=datetime.utcnow() + wait)

    def _record_attempt(self, ticket: Row, **times: datetime | None) -> None:
        with self._engine.begin() as connection:
            update = tickets.update().filter_by(id=ticket.id)
            connection.execute(update.values(attempts=ticket.attempts + 1, **times))


def as_json(ticket: Row) -> dict[str, Any]:
    return {
        "id": ticket.id,
        "number": ticket.number,
        "created_at": timestamp(ticket.created_at),
        "conversation": ticket.conversation,
        "channel": ticket.channel,
        "contact": ticket.contact,
        "transcript": ticket.transcript,
    }


def timestamp(time: datetime | None) -> str:
    return f"{time:%Y-%m-%dT%H:%M:%SZ}" if time else ""
