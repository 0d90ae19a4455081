"""Holds what visitors were told against the sheet and against the database."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

import sqlalchemy as sa

from benchmarks.load.traffic import Exchange
from faqdesk.channels.web.rejection import Rejection
from faqdesk.channels.web.signing import Signer
from faqdesk_actions.tables import events, tickets
from tests.replicas.cluster import SECRET

CONTACT = "visitor@example.com"
_APOLOGY = "can't do that right now"
_signer = Signer(SECRET)


def error_of(exchange: Exchange) -> str | None:
    """Name the failure that the visitor was told of, if any."""
    if exchange.status == 200:
        return "apology" if _APOLOGY in exchange.body else None
    with suppress(ValueError, KeyError):
        return f"{exchange.status} {json.loads(exchange.body)['error']}"
    return f"{exchange.status} UNCLEAR"


def audit(
    exchanges: Sequence[Exchange], answers: Mapping[str, str], database_url: str
) -> dict[str, int]:
    """Count answers that were not the visitor's own, and turns or tickets not stored just once."""
    turns, opened = _stored(database_url)
    found = {"wrong": 0, "lost": 0, "stored twice": 0, "tickets": 0}
    for exchange in filter(lambda one: one.is_answered, exchanges):
        conversation = _signer.conversation(exchange.token)
        reply = json.loads(exchange.body)["messages"][0]
        if exchange.text in answers:
            is_own = _rates(reply, conversation) == exchange.id
            found["wrong"] += not is_own or reply["text"] != answers[exchange.text]
        times = turns[conversation, exchange.id, reply["text"]]
        found["lost"] += times == 0
        found["stored twice"] += times > 1
        if exchange.text == CONTACT and (number := re.search(r"\d+", reply["text"])):
            found["tickets"] += 1
            found["lost"] += (int(number[0]), conversation) not in opened
    return found


def _rates(reply: Mapping[str, str], conversation: str) -> str | None:
    """Give the message that the reply's thumbs are signed for, in that conversation."""
    with suppress(Rejection):
        return _signer.read(reply.get("answer", ""), "answer", conversation)[0]
    return None


def _stored(database_url: str) -> tuple[Counter[tuple[str, str, str]], set[tuple[int, str]]]:
    engine = sa.create_engine(database_url, future=True, poolclass=sa.pool.NullPool)
    said = sa.select(events.c.sender_id, events.c.data).order_by(events.c.id)
    with engine.connect() as database:
        rows = database.execute(said.where(events.c.type_name.in_(["user", "bot"]))).all()
        opened = database.execute(sa.select(tickets.c.number, tickets.c.conversation)).all()
    turns: Counter[tuple[str, str, str]] = Counter()
    asked: dict[str, str] = {}
    for conversation, data in rows:
        event = json.loads(data)
        if event["event"] == "user":
            asked[conversation] = event["message_id"]
        else:
            turns[conversation, asked[conversation], event["text"]] += 1
    return turns, set(map(tuple, opened))
