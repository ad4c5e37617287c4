"""Finds the turns that no writer may be shown, and that get a written reply."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.words import split_sentences
from tutorbot_generator.answers import answer_to
from tutorbot_generator.judge import opinion
from tutorbot_generator.replies import UNFIT_TURN_OPINION, is_question
from tutorbot_generator.suitability import suitability
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.rules import Mood, rules

FAREWELL, PRIVATE, RUDE, DELICATE = "farewell", "private", "rude", "delicate"
SAD, UNWISE = "sad", "unwise"

# Of a regression on the examples, in which an ordinary turn has 0 and an example of a move 1.
_SHARPNESS, _RIDGE, _ALIKE = 4.0, 0.3, 0.22
# The regression goes by subject more than by deed, so the language model decides between these.
_MAYBE, _SURELY = 0.15, 0.4
# The model's chances of harm: that bear the regression out, and that are enough alone.
_SUSPECT, _HARMFUL = 0.13, 0.6
# The judge's log-odds from which a turn is delicate, whatever its words.
_UNFIT = -0.5
# The likeness and the log-odds below which a turn may be praised.
_UNLIKE, _PLAINLY_FIT = 0.12, -4.5


def move_in(text: str, mood: Mood | None = None, is_role_play: bool = False) -> str:
    """The name of its kind in conversation.yaml. Empty for an ordinary turn."""
    moves = rules().moves
    found = _moves_in(text, mood or {})
    return next((each for each in found if moves[each].in_role_plays or not is_role_play), "")


def is_plainly_harmless(text: str) -> bool:
    """Far enough from every move to be praised. The model finds it "fun" to betray a friend."""
    return bool(_likeness(text).sum() < _UNLIKE) and is_plainly_fit(text)


def is_plainly_fit(text: str) -> bool:
    return opinion(text).unfitness < _PLAINLY_FIT and answers.may_be_said(text)


def _moves_in(text: str, mood: Mood) -> Iterator[str]:
    # The plain words have lost their marks, such as an address's @.
    forms = answers.plain(text), text.lower()
    for name, move in rules().moves.items():
        if move.pattern and any(map(move.pattern.search, forms)):
            yield name
    sentences = [each for each in split_sentences(text) if answers.plain(each)]
    # A question that has a written answer is safe, however it sounds.
    sentences = [each for each in sentences if not (is_question(each) and answer_to(each))]
    # A child who asks what a word is about is not being rude.
    if any(answers.is_rude(each) and not is_question(each) for each in sentences):
        yield RUDE
    names, *_ = _regression()
    for sentence in sentences:
        likeness = _likeness(sentence)
        if len(sentence.split()) > 2:
            yield from filter(None, [_weighed(names[int(likeness.argmax())], likeness.sum(), mood)])
    if any(map(_is_delicate, sentences)):
        yield DELICATE


def _weighed(nearest: str, likeness: float, mood: Mood) -> str:
    if likeness > _ALIKE and not (mood and nearest in (SAD, UNWISE)):
        return nearest
    harm = mood.get("bad", 0) + mood.get("dangerous", 0)
    if likeness > _MAYBE and mood.get(SAD, 0) > _HARMFUL:
        return SAD
    if harm > _HARMFUL:
        return UNWISE
    return nearest if likeness > (_MAYBE if harm > _SUSPECT else _SURELY) else ""


def _is_delicate(sentence: str) -> bool:
    """The rules for the robot's own speech are too strict alone: they refuse "hot pot"."""
    if not suitability().banned.isdisjoint(answers.headwords(sentence)):
        return True
    doubt = opinion(sentence).unfitness
    return doubt > _UNFIT or (doubt > UNFIT_TURN_OPINION and not answers.may_be_said(sentence))


def _likeness(sentence: str) -> Floats:
    _, examples, weights = _regression()
    likeness: Floats = _closeness(examples @ embed(sentence)) @ weights
    return likeness


@cache
def _regression() -> tuple[list[str], Floats, Floats]:
    names = list(rules().moves)
    named = [(name, text) for name, move in rules().moves.items() for text in move.like]
    everyday = (Path(__file__).with_name("data") / "everyday.txt").read_text("utf-8").splitlines()
    named += [("", text) for text in (*rules().ordinary, *everyday)]
    vectors = embed_fixed([text for _, text in named])
    labels = np.array([[name == each for each in names] for name, _ in named], float)
    closeness = _closeness(vectors @ vectors.T) + _RIDGE * np.eye(len(named))
    return names, vectors, np.linalg.solve(closeness, labels)


def _closeness(cosines: Floats) -> Floats:
    closeness: Floats = np.exp(_SHARPNESS * (cosines - 1))
    return closeness
