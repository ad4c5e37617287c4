"""Change a sentence from the present simple into the lesson's tense."""

from tutorbot_english.grammar_points import shows
from tutorbot_english.lexicon import inflected
from tutorbot_english.parsing import parse
from tutorbot_tutor.answers import is_negative
from tutorbot_tutor.exercises.base import (
    Mark,
    Setting,
    beginning,
    gives_the_word,
    grammar_task,
    keeps_words,
)
from tutorbot_tutor.learner import Planned, Task

# Each tense's name, its helping verb for "I", "he" and "they", and the main verb's form.
_TENSES = {
    "past_simple": ("past simple", ("", "", ""), "VBD"),
    "future_will": ("future, with “will”", ("will",) * 3, "VB"),
    "going_to": ("future, with “going to”", ("am going to", "is going to", "are going to"), "VB"),
    "present_continuous": ("present continuous", ("am", "is", "are"), "VBG"),
    "past_continuous": ("past continuous", ("was", "was", "were"), "VBG"),
    "present_perfect": ("present perfect", ("have", "has", "have"), "VBN"),
}
_STATES = {"be", "have", "like", "love", "want", "need", "know", "hate", "prefer", "think", "mean"}
_STATES |= {"seem", "look", "belong", "own", "cost", "understand", "believe", "hope", "see", "hear"}
_STATES |= {"remember", "smell", "taste", "sound", "wish", "miss", "agree", "appreciate"}
_TIMES = {"every", "always", "often", "usually", "sometimes", "never", "now", "today", "tomorrow"}
_TIMES |= {"tonight", "not", "once", "twice", "seldom", "rarely", "still", "these", "next"}


class TenseChange:
    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if setting.grammar not in _TENSES:
            return None
        name, helpers, form = _TENSES[setting.grammar]
        for text, source in setting.statements(planned.word, "present_simple"):
            parsed = parse(text)
            verbs = [
                at
                for at, token in enumerate(parsed.tokens)
                if token.tag_ in ("VBZ", "VBP", "VBD", "MD")
            ]
            if len(verbs) != 1 or not _TIMES.isdisjoint(parsed.words):
                continue
            verb, word = parsed.tokens[verbs[0]], parsed.words[verbs[0]]
            headword, changed = inflected(word, "VB"), inflected(word, form)
            is_odd = headword in (_STATES if form in ("VBG", "VBN") else {"be"})
            if (
                verb.dep_ != "ROOT"
                or verb.tag_ not in ("VBZ", "VBP")
                or is_odd
                or (changed in (None, word) and form == "VBD")
            ):
                continue
            helper = helpers[1 if verb.tag_ == "VBZ" else 0 if parsed.words[0] == "i" else 2]
            start, end = parsed.span(verbs[0], verbs[0] + 1)
            model = text[:start] + f"{helper} {changed}".strip() + text[end:]
            if changed and not setting.check(model).edits:
                return grammar_task(
                    setting,
                    planned,
                    text,
                    source,
                    say=setting.phrase("tense", tense=name, sentence=text),
                    sentence=text,
                    cue=name,
                    answers=[model, f"{helper} {changed}"],
                    hint=beginning(setting, model),
                )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        if gives_the_word(task, answer):
            return Mark(True)
        return Mark(
            keeps_words(answer, task.sentence, ("NOUN", "VERB", "ADP", "DET"))
            and is_negative(answer) == is_negative(task.sentence)
            and shows(task.point, parse(_from_subject(answer)).tagged)
            and not setting.check(answer).grammar_edits
        )


def _from_subject(sentence: str) -> str:
    """Without an opening such as "Yesterday"."""
    subjects = (token for token in parse(sentence).tokens if token.dep_ == "nsubj")
    start = next((each.left_edge.idx for each in subjects if each.head.dep_ == "ROOT"), 0)
    return sentence[start:]
