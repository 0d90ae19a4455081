"""Add the question log, and let tickets be closed."""

import sqlalchemy as sa
from alembic import op

revision = "003"
down_revision = "002"


def upgrade() -> None:
    op.create_table(
        "questions",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("asked_at", sa.DateTime, nullable=False, index=True),
        sa.Column("conversation", sa.Text, nullable=False, index=True),
        sa.Column("channel", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("key", sa.String(16), nullable=False, index=True),
        sa.Column("outcome", sa.String(8), nullable=False),
        sa.Column("best_faqs", sa.JSON, nullable=False),
        sa.Column("answered_with", sa.Text),
        sa.Column("message_id", sa.Text, nullable=False),
        sa.Column("settled_by", sa.String(16), index=True),
        sa.Column("settled_at", sa.DateTime),
        sqlite_autoincrement=True,
    )
    op.add_column("tickets", sa.Column("closed_at", sa.DateTime))
