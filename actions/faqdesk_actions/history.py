"""A session's messages, with those that the tracker store has left out of the tracker."""

import json
from operator import itemgetter

import sqlalchemy as sa
from sqlalchemy.engine import Engine

from faqdesk_actions.tables import events
from faqdesk_actions.turn import Events

MAX_MESSAGES = 200
_MESSAGES = ("user", "bot")


def session_messages(engine: Engine, conversation: str, in_tracker: Events) -> Events:
    """Give at least the last `MAX_MESSAGES` events of the visitor and the bot, in order."""
    starts = [event["timestamp"] for event in in_tracker if event["event"] == "session_started"]
    query = (
        sa.select(events.c.data)
        .where(events.c.sender_id == conversation, events.c.in_window == sa.false())
        .where(events.c.type_name.in_(_MESSAGES), events.c.timestamp >= max(starts, default=0))
        .order_by(events.c.id.desc())
        .limit(MAX_MESSAGES)
    )
    with engine.connect() as connection:
        left_out = [json.loads(data) for data in connection.scalars(query)][::-1]
    messages = [event for event in in_tracker if event["event"] in _MESSAGES]
    return sorted([*left_out, *messages], key=itemgetter("timestamp"))
