"""The network's questions about a turn, the best first. Whoever asks them must gate them."""

from functools import cache

from tutorbot_generator.follow_up.passage import Passage
from tutorbot_generator.follow_up.search import Draft, Search
from tutorbot_generator.judge import opinion
from tutorbot_generator.model import SHIPPED

MODEL_FILE = SHIPPED / "follow_up.npz"

_LONGEST_TURN, _JUDGED = 240, 6
# In nats: what a word may cost for nothing, and what a point of the judge's sense is worth.
_A_WORD, _SENSE = 0.25, 0.4
_OLD_SUBJECT = 1.0
_DOUBTFUL = -3.0


def questions_about(turn: str, asked: str = "") -> list[str]:
    """`asked` is the question that the turn answers. Each has a word of one or the other."""
    return [text for score, text in scored(turn, asked) if score > _DOUBTFUL]


def scored(turn: str, asked: str) -> list[tuple[float, str]]:
    # A turn may hold lone surrogates, which the encoder refuses.
    turn = turn[-_LONGEST_TURN:].encode(errors="replace").decode()
    before, heard = Passage.of(asked), Passage.of(turn)
    if not heard.forms:
        return []
    new, old = heard.content, before.content

    def worth(draft: Draft) -> float:
        is_behind = bool(new) and new.isdisjoint(draft.tokens)
        return draft.log_probability + _A_WORD * len(draft.tokens) - _OLD_SUBJECT * is_behind

    found = _search().drafts(before, heard)
    drafts = [each for each in found if _copies_a_phrase(each, heard, before)]
    likeliest = sorted(drafts, key=worth, reverse=True)[:_JUDGED]
    judged = [(worth(e) + _SENSE * opinion(e.text, turn).sense, e.text) for e in likeliest]
    return sorted(judged, reverse=True)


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
