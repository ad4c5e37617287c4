"""What an answer in the learner's own words says of their level."""

from tutorbot_english.checking.checker import Checked
from tutorbot_english.lexicon import word_level
from tutorbot_english.parsing import parse
from tutorbot_english.structures import COMPLEX, structures
from tutorbot_english.words import sentence_spans
from tutorbot_tutor.corrections import is_nonsense
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.levels import update

# The chance, at each level, that an open answer is of this sort.
_FAULTY, _SIMPLE = (0.45, 0.2, 0.06), (0.47, 0.38, 0.25)
_LINKED, _RICH = (0.07, 0.35, 0.36), (0.01, 0.07, 0.33)


def note_open_answer(learner: Learner, checked: Checked) -> None:
    text = " ".join(checked.corrected.split())
    sentences = [parse(text[start:end]) for start, end in sentence_spans(text)]
    words = [word for parsed in sentences for word in parsed.words if word.isalpha()]
    errors = len(checked.grammar_edits)
    if len(words) < 3 or is_nonsense(checked):
        return
    clauses = len({name for parsed in sentences for name in structures(parsed)} & COMPLEX)
    hard_words = sum((word_level(word) or 0) >= 3 for word in set(words))
    if 12 * errors >= len(words):
        update(learner, _FAULTY)
    elif (
        checked.is_complete
        and not errors
        and len(words) >= 12
        and clauses
        and clauses + hard_words >= 4
    ):
        update(learner, _RICH)
    else:
        update(learner, _LINKED if len(words) >= 8 and clauses + hard_words >= 1 else _SIMPLE)
