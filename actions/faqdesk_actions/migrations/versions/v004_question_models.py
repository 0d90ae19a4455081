"""Record which model met each logged question."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.add_column("questions", sa.Column("model", sa.Text))
