"""The network's questions about a turn, the likeliest first. Whoever asks them must gate them."""

from functools import cache

from tutorbot_generator.follow_up.passage import Passage
from tutorbot_generator.follow_up.search import Draft, Search
from tutorbot_generator.model import SHIPPED

MODEL_FILE = SHIPPED / "follow_up.npz"

_LONGEST_TURN = 240
# In nats. Without it the shortest question would always lead.
_A_WORD = 0.25


def questions_about(turn: str, asked: str = "", earlier: str = "") -> list[Draft]:
    """The turn answers `asked`, which followed the turn `earlier`."""
    heard, *before = map(_passage, (turn, earlier, asked))
    if not heard.forms:
        return []
    drafts = _search().drafts(Passage.joined(before), heard)
    copying = (each for each in drafts if _copies_a_phrase(each, heard, *before))
    return sorted(copying, key=lambda each: -each.log_probability - _A_WORD * len(each.tokens))


def _passage(text: str) -> Passage:
    # A turn may hold lone surrogates, which the encoder refuses.
    return Passage.of(text[-_LONGEST_TURN:].encode(errors="replace").decode())


def _copies_a_phrase(draft: Draft, *passages: Passage) -> bool:
    """Words that were apart make nonsense together: "job scene", from "jobs and a music scene"."""
    content = set[str]().union(*(each.content for each in passages))
    copied = [word for word in draft.tokens if word in content]
    return bool(copied) and any(
        all(map(set.__contains__, each.content_words[at : at + len(copied)], copied))
        for each in passages
        for at in range(len(each.content_words) - len(copied) + 1)
    )


@cache
def _search() -> Search:
    return Search(MODEL_FILE)
