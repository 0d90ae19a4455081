"""Add conversations' events and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("sender_id", sa.Text, nullable=False),
        sa.Column("type_name", sa.Text, nullable=False),
        sa.Column("timestamp", sa.Float, nullable=False, index=True),
        sa.Column("intent_name", sa.Text),
        sa.Column("action_name", sa.Text),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("in_window", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_events_window", "events", ["sender_id", "in_window", "id"])
    op.create_table(
        "ratings",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("rated_at", sa.DateTime, nullable=False, index=True),
        sa.Column("conversation", sa.Text, nullable=False),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("faq", sa.Text, nullable=False),
        sa.Column("rating", sa.String(4), nullable=False),
        sa.UniqueConstraint("conversation", "message_id", "faq", name="uq_ratings_answer"),
    )
