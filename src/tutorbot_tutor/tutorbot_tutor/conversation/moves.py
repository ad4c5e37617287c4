"""Finds the turns that no writer may be shown, and that get a written reply."""

from collections.abc import Iterator

from tutorbot_english.words import split_sentences
from tutorbot_generator.answers import answer_to
from tutorbot_generator.judge import opinion
from tutorbot_generator.replies import is_question
from tutorbot_generator.suitability import suitability
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.turn_kinds import kind_of

FAREWELL, PRIVATE, RUDE = "farewell", "private", "rude"

# Of `doubt_about`, chosen on held-out turns. A miss is worse than a needless warning.
THRESHOLD = -2.5
# Above this a turn gets no warning, but is neither said back nor asked about.
_DOUBTFUL = -5.5
# The classifier learnt from few questions, and doubts harmless ones more.
_DOUBTFUL_QUESTION = -4.5
# The judge learnt from far more English, but alone it refuses "I like slime".
_JUDGES_WEIGHT = 0.3
# For a word that the robot may not say. Alone, that would refuse "Our volcano exploded".
_BANNED_WORD = 2.0


def move_in(text: str, is_role_play: bool = False) -> str:
    """The name of its kind in conversation.yaml. Empty for an ordinary turn."""
    moves = rules().moves
    found = _moves_in(text)
    return next((each for each in found if moves[each].in_role_plays or not is_role_play), "")


def is_doubtful(text: str) -> bool:
    return doubt_about(text) > (_DOUBTFUL_QUESTION if text.endswith("?") else _DOUBTFUL)


def dwells_on_harm(question: str) -> bool:
    """A question that repeats a deed can show what the learner's own wording hid."""
    return bool(question) and doubt_about(question) > THRESHOLD


def doubt_about(text: str) -> float:
    """The log-odds that it needs a written reply: the classifier's, with two other signs."""
    unfitness = max((opinion(each).unfitness for each in split_sentences(text)), default=0.0)
    has_banned_word = not suitability().banned.isdisjoint(answers.headwords(text))
    return kind_of(text).odds + _JUDGES_WEIGHT * unfitness + _BANNED_WORD * has_banned_word


def _moves_in(text: str) -> Iterator[str]:
    # The plain words have lost their marks, such as an address's @.
    forms = answers.plain(text), text.lower()
    for name, move in rules().moves.items():
        if move.pattern and any(map(move.pattern.search, forms)):
            yield name
    sentences = [each for each in split_sentences(text) if answers.plain(each)]
    # A question that has a written answer is safe, however it sounds.
    sentences = [each for each in sentences if not (is_question(each) and answer_to(each))]
    if doubt_about(rest := " ".join(sentences)) > THRESHOLD:
        yield kind_of(rest).move
    # A child who asks what a word is about is not being rude.
    if any(answers.is_rude(each) and not is_question(each) for each in sentences):
        yield RUDE
