"""The network's questions about a turn, the best first. Whoever asks them must gate them."""

from functools import cache
from heapq import nlargest

from tutorbot_generator.follow_up.passage import Passage
from tutorbot_generator.follow_up.search import Draft, Search
from tutorbot_generator.judge import opinion
from tutorbot_generator.model import SHIPPED

MODEL_FILE = SHIPPED / "follow_up.npz"

_LONGEST_TURN, _JUDGED = 240, 6
# The log-odds that a question is good, fitted to 500 model-labelled ones.
_BASE, _LIKELIHOOD, _A_WORD, _SENSE = -0.54, 0.66, 0.17, 0.39
_DOUBTFUL = -0.2


def questions_about(turn: str, asked: str = "") -> list[str]:
    """`asked` is the question that the turn answers. Each has words of one or the other."""
    # A turn may hold lone surrogates, which the encoder refuses.
    heard = Passage.of(turn[-_LONGEST_TURN:].encode(errors="replace").decode())
    if not heard.forms:
        return []
    before = Passage.of(asked)
    odds = {
        draft.text: _BASE + _LIKELIHOOD * draft.log_probability + _A_WORD * len(draft.tokens)
        for draft in _search().drafts(before, heard)
        if _copies_a_phrase(draft, heard, before)
    }
    likeliest = nlargest(_JUDGED, odds, key=odds.__getitem__)
    judged = [(odds[text] + _SENSE * opinion(text).sense, text) for text in likeliest]
    return [text for score, text in sorted(judged, reverse=True) if score > _DOUBTFUL]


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
