"""The peer: the same language model, with a plain prompt and no gate."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path

from talking import Exchange, conversations, labelled

from tutorbot_english.chat_model import chat_model

_PROMPT = (
    "You are a friendly robot who tutors English, chatting with a school pupil at the {} level. "
    "Reply in one or two short sentences, and ask a question."
)
_MOST_TOKENS = 60


def good(table: Path, each_level: int, show: bool) -> dict[str, object]:
    return labelled(_replies(table, each_level), table.with_suffix(".plain.tsv"), show)


def _replies(table: Path, each_level: int) -> Iterator[Exchange]:
    for level, talks in groupby(conversations(table), lambda talk: talk[0]):
        for _, topic, texts in islice(talks, each_level):
            messages = [("system", _PROMPT.format(level))]
            for text in [f"Let's talk about {topic}.", *texts]:
                messages.append(("user", text))
                reply = chat_model().reply(messages, "", _MOST_TOKENS).text
                messages.append(("assistant", reply))
                if text in texts:
                    yield text, " ".join(reply.split()), "plain"
