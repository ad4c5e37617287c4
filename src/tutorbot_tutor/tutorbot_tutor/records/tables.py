"""The tables as they are now. Each change to them needs a migration."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


def _owned() -> list[sa.Column[Any]]:
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    return [
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner", sa.Text, owner, nullable=False, index=True),
        sa.Column("at", sa.Double, nullable=False),
    ]


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


learners = sa.Table(
    "learners",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("identity", sa.Text, nullable=False, unique=True),
    sa.Column("version", sa.Integer, nullable=False),
    *_texts("name", "state"),
)
turns = sa.Table(
    "turns",
    metadata,
    *_owned(),
    *_texts("lesson", "asked", "action", "answer", "reply", "error", "corrected"),
    sa.Column("is_right", sa.Boolean),
    sa.Column("is_right_on_retry", sa.Boolean),
)
bands = sa.Table(
    "bands",
    metadata,
    *_owned(),
    *_texts("occasion", "lesson", "source"),
    sa.Column("band", sa.Double, nullable=False),
    sa.Column("score", sa.Double, nullable=False),
)
concerns = sa.Table(
    "concerns",
    metadata,
    *_owned(),
    *_texts("kind", "words", "asked"),
    sa.Column("is_spoken", sa.Boolean, nullable=False),
    sa.Column("is_at_robot", sa.Boolean, nullable=False),
    sa.Column("acknowledged_at", sa.Double),
)
drafts = sa.Table(
    "drafts",
    metadata,
    *_owned(),
    *_texts("lesson", "asked", "pieces"),
    sa.Column("number", sa.Integer, nullable=False),
)
vetoes = sa.Table("vetoes", metadata, sa.Column("sentence", sa.Text, primary_key=True))
