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

    def find(self, number: int) -> Row | None:
        with self._engine.connect() as connection:
            return connection.execute(tickets.select().filter_by(number=number)).first()

    def newest(self, closed: bool, skip: int, most: int) -> list[Row]:
        query = tickets.select().where(_is_closed(closed)).order_by(tickets.c.number.desc())
        with self._engine.connect() as connection:
            return connection.execute(query.offset(skip).limit(most)).all()

    def count(self, closed: bool) -> int:
        with self._engine.connect() as connection:
            return connection.scalar(sa.select(sa.func.count()).where(_is_closed(closed)))

    def set_closed(self, number: int, closed: bool) -> None:
        update = tickets.update().filter_by(number=number).where(_is_closed(not closed))
        with self._engine.begin() as connection:
            connection.execute(update.values(closed_at=datetime.utcnow() if closed else None))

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


def _is_closed(closed: bool) -> sa.sql.ColumnElement:
    return tickets.c.closed_at.is_not(None) if closed else tickets.c.closed_at.is_(None)


def as_rows(stored: list[Row]) -> list[list[str | int]]:
    header = "number created_at contact channel conversation delivered_at closed_at transcript"
    rows: list[list[str | int]] = [
        [
            ticket.number,
            timestamp(ticket.created_at),
            ticket.contact,
            ticket.channel,
            ticket.conversation,
            timestamp(ticket.delivered_at),
            timestamp(ticket.closed_at),
            "\n".join(f"{m['from']}: {' '.join(m['text'].split())}" for m in ticket.transcript),
        ]
        for ticket in stored
    ]
    return [[*header.split()], *rows]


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
