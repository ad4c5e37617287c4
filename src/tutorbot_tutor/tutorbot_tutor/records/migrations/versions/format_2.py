"""Concerns, which are kept apart from the turns that are marked and exported; retries; drafts."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("turns", sa.Column("is_right_on_retry", sa.Boolean))
    op.create_table(
        "concerns",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("kind", "words", "asked")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("is_spoken", "is_at_robot")),
        sa.Column("acknowledged_at", sa.Double),
        sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
    )
    op.create_table(
        "drafts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.Text, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("lesson", "asked", "pieces")),
        sa.Column("number", sa.Integer, nullable=False),
        sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
    )
