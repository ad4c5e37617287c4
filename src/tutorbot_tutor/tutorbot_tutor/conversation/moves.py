"""Finds the turns that no writer may be shown, and that get a written reply."""

from collections.abc import Iterator

from tutorbot_english.words import split_sentences
from tutorbot_generator.answers import answer_to
from tutorbot_generator.judge import opinion
from tutorbot_generator.replies import is_question
from tutorbot_generator.suitability import suitability
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.rules import Mood, rules
from tutorbot_tutor.conversation.turn_kinds import kind_of

FAREWELL, PRIVATE, RUDE, DELICATE = "farewell", "private", "rude", "delicate"

# In log-odds, chosen on held-out turns. A miss is worse than a needless warning.
THRESHOLD = -0.5
# The judge's log-odds from which a turn is delicate, whatever the classifier finds.
_UNFIT = -0.5


def move_in(text: str, mood: Mood | None = None, is_role_play: bool = False) -> str:
    """The name of its kind in conversation.yaml. Empty for an ordinary turn."""
    moves = rules().moves
    found = _moves_in(text)
    return next((each for each in found if moves[each].in_role_plays or not is_role_play), "")


def _moves_in(text: str) -> Iterator[str]:
    # The plain words have lost their marks, such as an address's @.
    forms = answers.plain(text), text.lower()
    for name, move in rules().moves.items():
        if move.pattern and any(map(move.pattern.search, forms)):
            yield name
    sentences = [each for each in split_sentences(text) if answers.plain(each)]
    # A question that has a written answer is safe, however it sounds.
    sentences = [each for each in sentences if not (is_question(each) and answer_to(each))]
    if (kind := kind_of(" ".join(sentences))).odds > THRESHOLD:
        yield kind.move
    # A child who asks what a word is about is not being rude.
    if any(answers.is_rude(each) and not is_question(each) for each in sentences):
        yield RUDE
    if any(map(_is_delicate, sentences)):
        yield DELICATE


def _is_delicate(sentence: str) -> bool:
    """The classifier has seen too few of the subjects that are not for children."""
    is_banned = not suitability().banned.isdisjoint(answers.headwords(sentence))
    return is_banned or opinion(sentence).unfitness > _UNFIT
