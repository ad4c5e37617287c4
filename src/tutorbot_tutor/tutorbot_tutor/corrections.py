"""Shows each error in its own sentence."""

from tutorbot_english.checking.checker import Checked, Edit
from tutorbot_english.checking.proposal import applied
from tutorbot_english.words import sentence_spans
from tutorbot_tutor.learner import Feedback


def feedback_on(checked: Checked) -> list[Feedback]:
    """One for each error, in its own sentence. The rest of that sentence is shown mended."""

    def around(edit: Edit) -> Feedback:
        start, end = next(span for span in sentence_spans(checked.text) if edit.start <= span[1])
        earlier = tuple(
            each
            for each in checked.edits
            if start <= each.start and each.end <= edit.start and each != edit
        )
        later = tuple(
            each for each in checked.edits if edit.end <= each.start <= end and each != edit
        )
        return Feedback(
            verdict="corrected",
            before=applied(checked.text[: edit.start], earlier)[start:],
            wrong=checked.text[edit.start : edit.end],
            right=edit.replacement,
            after=applied(checked.text[:end], later)[edit.end :],
            reason=edit.explanation,
            type=edit.type,
        )

    return [around(edit) for edit in checked.grammar_edits]
