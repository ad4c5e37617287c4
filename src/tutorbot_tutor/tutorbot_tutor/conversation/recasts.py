"""Says a learner's words back to them, rightly and from the robot's side."""

from tutorbot_english.checking.checker import Checked, check
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import headwords, may_be_said
from tutorbot_tutor.conversation.phrases import turned
from tutorbot_tutor.corrections import feedback_on, first_to_explain
from tutorbot_tutor.marking import CERTAIN
from tutorbot_tutor.turn import Response, Turn

_LONGEST_WORDS = 16
# A change of word is too often a guess at the meaning for the robot to say it as its own.
_SAID_BACK = {
    *("agreement", "tense", "verb_form", "article", "plural_countability", "missing_copula"),
    *("extra_copula", "ed_ing_adjective", "comparative", "there_have", "very_like", "negation"),
}
_STATE_VERBS = {"be", "have", "like", "love", "hate", "want", "know", "think", "live", "can", "do"}


def checked_turn(setting: Setting, text: str, question: str) -> Checked:
    """The question sets the tense of events. "I am seven" is right whatever was asked."""
    checked = setting.check(text, question)
    changed = [text[edit.start : edit.end] for edit in checked.edits if edit.type == "tense"]
    return setting.check(text) if headwords(" ".join(changed)) & _STATE_VERBS else checked


def take_errors(setting: Setting, turn: Turn, checked: Checked, response: Response) -> str:
    """Keeps them for the end, and gives one mended sentence to be said in passing, if any."""
    # What the recogniser doubts may be its own error.
    found = feedback_on(checked) if turn.confidence >= CERTAIN else []
    kept = [each for each in found if each.quoted != "nothing" and may_be_said(each.sentence)]
    setting.session.corrections += [
        each for each in kept if each not in setting.session.corrections
    ]
    response.feedback = first_to_explain(kept)
    is_safe = _SAID_BACK.issuperset(each.type for each in found)
    said = (recast(each.sentence) for each in kept if is_safe and each.quoted == "sentence")
    sentence = next(filter(None, said), "")
    return sentence and setting.phrase("recast", sentence=sentence)


def recast(sentence: str) -> str:
    """ "you went home." for "I went home." Empty unless it is a statement that turns out right."""
    tokens = list(parse(as_read(sentence)).tokens)
    while tokens and (tokens[0].pos_ in ("INTJ", "CCONJ", "PUNCT") or tokens[0].lower_ == "no"):
        tokens.pop(0)
    is_statement = any(each.dep_.startswith("nsubj") for each in tokens) and "?" not in sentence
    # A claim about the world may be false, and the robot would seem to vouch for it.
    is_personal = any(each.tag_ in ("PRP", "PRP$") for each in tokens)
    if not (is_statement and is_personal) or len(sentence.split()) > _LONGEST_WORDS:
        return ""
    text = turned(tokens).rstrip(".! ")
    # The sentence was vouched for before it was turned, and the tagger distrusts any "your".
    return f"{text}." if text and not check(as_read(f"{text}."), quick=True).edits else ""
