from hypothesis import given
from hypothesis import strategies as st

from tutorbot_english.checking.draft import Draft
from tutorbot_english.checking.proposal import Proposal

CHANGES = st.tuples(st.integers(0, 20), st.integers(0, 4), st.text("xy ", max_size=4))


@given(st.lists(CHANGES, max_size=5))
def test_edits_upon_edits_give_the_same_text_from_the_original(changes):
    draft = Draft("abc def ghi jkl")
    for place, length, words in changes:
        start = min(place, len(draft.text))
        edit = Proposal(start, min(start + length, len(draft.text)), words, "grammar", 0)
        expected, draft = edit.applied_to(draft.text), draft.edited(edit)
        assert draft.text == expected


def test_an_edit_that_is_taken_back_is_not_reported():
    draft = Draft("He go.").edited(Proposal(3, 5, "goes", "agreement", 0))
    assert draft.edited(Proposal(3, 7, "go", "tense", 0)).edits == ()
