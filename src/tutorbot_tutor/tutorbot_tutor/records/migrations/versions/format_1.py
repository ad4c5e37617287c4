"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    def columns(kind: Any, names: str, **options: Any) -> list[sa.Column[Any]]:
        return [sa.Column(name, kind, nullable=False, **options) for name in names.split()]

    op.create_table(
        "learners",
        *columns(sa.Text, "id", primary_key=True),
        *columns(sa.Text, "key identity", unique=True),
        *columns(sa.Integer, "version"),
        *columns(sa.Text, "name state"),
    )
    for table, numbers, texts, others in [
        (
            "turns",
            "at",
            "lesson asked action answer reply error corrected",
            [sa.Column("is_right", sa.Boolean)],
        ),
        ("bands", "at band score", "occasion lesson source", []),
    ]:
        op.create_table(
            table,
            *columns(sa.Integer, "id", primary_key=True),
            *columns(sa.Text, "learner", index=True),
            *columns(sa.Double, numbers),
            *columns(sa.Text, texts),
            *others,
            sa.ForeignKeyConstraint(["learner"], ["learners.id"], ondelete="CASCADE"),
        )
    op.create_table("vetoes", *columns(sa.Text, "sentence", primary_key=True))
