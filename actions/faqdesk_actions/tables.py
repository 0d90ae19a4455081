"""Every table of a project's database. To change one, add a file to migrations/versions/.

Times are in UTC. A table that holds anything about a visitor says so with `visitor_data`.
"""

from dataclasses import dataclass

import sqlalchemy as sa

metadata = sa.MetaData()


@dataclass(frozen=True)
class VisitorData:
    conversation: str
    expires_from: tuple[str, ...]


def visitor_data(conversation: str, *expires_from: str) -> dict[str, VisitorData]:
    """Give a table's `info`, which names columns for retention.py.

    One holds the conversation's id. The retention time runs from the first other that is not NULL.
    """
    return {"visitor_data": VisitorData(conversation, expires_from)}


# Rasa's own table, so that reports written for that still work, with one more column.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("sender_id", sa.Text, nullable=False),
    sa.Column("type_name", sa.Text, nullable=False),
    sa.Column("timestamp", sa.Float, nullable=False, index=True),
    sa.Column("intent_name", sa.Text),
    sa.Column("action_name", sa.Text),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("in_window", sa.Boolean, nullable=False),
    sa.Index("ix_events_window", "sender_id", "in_window", "id"),
    sqlite_autoincrement=True,
    info=visitor_data("sender_id", "timestamp"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("rated_at", sa.DateTime, nullable=False, index=True),
    sa.Column("conversation", sa.Text, nullable=False),
    sa.Column("message_id", sa.Text, nullable=False),
    sa.Column("faq", sa.Text, nullable=False),
    sa.Column("rating", sa.String(4), nullable=False),
    sa.UniqueConstraint("conversation", "message_id", "faq", name="uq_ratings_answer"),
    info=visitor_data("conversation", "rated_at"),
)

tickets = sa.Table(
    "tickets",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("id", sa.String(36), nullable=False, unique=True),
    sa.Column("created_at", sa.DateTime, nullable=False),
    sa.Column("conversation", sa.Text, nullable=False, index=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("contact", sa.Text, nullable=False),
    sa.Column("transcript", sa.JSON, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("next_attempt_at", sa.DateTime, index=True),
    sa.Column("delivered_at", sa.DateTime),
    sa.Column("closed_at", sa.DateTime),
    sqlite_autoincrement=True,
    # A ticket that has reached nobody never expires.
    info=visitor_data("conversation", "closed_at", "delivered_at"),
)

questions = sa.Table(
    "questions",
    metadata,
    sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    sa.Column("asked_at", sa.DateTime, nullable=False, index=True),
    sa.Column("conversation", sa.Text, nullable=False, index=True),
    sa.Column("channel", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("key", sa.String(16), nullable=False, index=True),
    sa.Column("outcome", sa.String(8), nullable=False),
    sa.Column("model", sa.Text),
    sa.Column("best_faqs", sa.JSON, nullable=False),
    # The FAQ or intent. After suggestions, these two are those of the one that was pressed.
    sa.Column("answered_with", sa.Text),
    sa.Column("message_id", sa.Text, nullable=False),
    # The decision on the review page that took it out of the inbox
    sa.Column("settled_by", sa.String(16), index=True),
    sa.Column("settled_at", sa.DateTime),
    sqlite_autoincrement=True,
    info=visitor_data("conversation", "asked_at"),
)
