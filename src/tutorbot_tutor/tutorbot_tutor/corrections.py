"""Shows each error with as much of its sentence as is known to be right."""

from tutorbot_english.checking.checker import Checked, Edit, Sentence
from tutorbot_english.checking.proposal import applied
from tutorbot_english.words import is_latin
from tutorbot_tutor.answers import is_repetitive
from tutorbot_tutor.learner import Feedback


def feedback_on(checked: Checked, with_spelling: bool = False) -> list[Feedback]:
    """One for each error. Nonsense has none, since nobody knows what it should have been."""
    errors = checked.grammar_edits
    return [
        _feedback(checked, sentence, edit)
        for sentence in checked.sentences
        if not sentence.is_senseless
        for edit in checked.edits_in(sentence)
        if edit in errors or (with_spelling and edit.type == "spelling")
    ]


def first_to_explain(corrections: list[Feedback]) -> Feedback | None:
    """An edit that is itself in doubt is not taught."""
    return next((each for each in corrections if each.quoted != "nothing"), None)


def right_english(checked: Checked) -> str:
    """The sentences that are right once mended, or else a mended phrase, or nothing."""
    whole = [checked.mended(each) for each in checked.sentences if each.is_complete]
    first = first_to_explain(feedback_on(checked))
    return " ".join(whole) or (first.sentence if first else "")


def is_nonsense(checked: Checked) -> bool:
    senseless = sum(each.end - each.start for each in checked.sentences if each.is_senseless)
    # A word or two is too little to judge.
    is_long_enough = len(checked.text.split()) > 2
    return (is_long_enough and 2 * senseless > len(checked.text)) or is_repetitive(checked.text)


def _feedback(checked: Checked, sentence: Sentence, edit: Edit) -> Feedback:
    wrong = checked.text[edit.start : edit.end]
    found = Feedback(verdict="corrected", wrong=wrong, reason=edit.explanation, type=edit.type)
    if sentence.is_complete:
        edits = checked.edits_in(sentence)
        earlier = edits[: edits.index(edit)]
        found.before = applied(checked.text[: edit.start], earlier)[sentence.start :]
        found.after = checked.mended(sentence)[len(found.before + edit.replacement) :]
    elif edit.neighbours and any(edit.neighbours) and is_latin(edit.replacement):
        found.quoted, (found.before, found.after) = "phrase", edit.neighbours
    else:
        found.quoted = "nothing"
        return found
    found.right = edit.replacement
    return found
