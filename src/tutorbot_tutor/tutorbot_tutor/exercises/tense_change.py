"""Change a sentence from the present simple into the lesson's tense."""

from tutorbot_english.lexicon import inflected
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import headwords, is_among
from tutorbot_tutor.exercises.base import Exercise, beginning, grammar_task
from tutorbot_tutor.exercises.statements import statements
from tutorbot_tutor.exercises.tenses import TENSES, has_tense
from tutorbot_tutor.exercises.variants import completed, mark_variant
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import Mark
from tutorbot_tutor.sentences import is_model

_STATES = {"be", "have", "like", "love", "want", "need", "know", "hate", "prefer", "think", "mean"}
_STATES |= {"seem", "look", "belong", "own", "cost", "understand", "believe", "hope", "see", "hear"}
_STATES |= {"remember", "smell", "taste", "sound", "wish", "miss", "agree", "appreciate"}
_TIMES = {"every", "always", "often", "usually", "sometimes", "never", "now", "today", "tomorrow"}
_TIMES |= {"tonight", "not", "once", "twice", "seldom", "rarely", "still", "these", "next"}


class TenseChange(Exercise):
    layout = "tense"
    spares = ("order", "repeat")
    is_sentence_drill = True

    def sentence_grammar(self, setting: Setting) -> str:
        return "present_simple"

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if setting.grammar not in TENSES:
            return None
        tense = TENSES[setting.grammar]
        for text, source in statements(setting, planned.word, self.sentence_grammar(setting)):
            parsed = parse(text)
            verbs = [
                at
                for at, token in enumerate(parsed.tokens)
                if token.tag_ in ("VBZ", "VBP", "VBD", "MD")
            ]
            if len(verbs) != 1 or not _TIMES.isdisjoint(parsed.words):
                continue
            verb, word = parsed.tokens[verbs[0]], parsed.words[verbs[0]]
            headword, changed = inflected(word, "VB"), inflected(word, tense.form)
            is_odd = headword in (_STATES if tense.form in ("VBG", "VBN") else {"be"})
            if (
                verb.dep_ != "ROOT"
                or verb.tag_ not in ("VBZ", "VBP")
                or is_odd
                or (changed in (None, word) and tense.form == "VBD")
            ):
                continue
            phrase = tense.of(word, 1 if verb.tag_ == "VBZ" else 0 if parsed.words[0] == "i" else 2)
            start, end = parsed.span(verbs[0], verbs[0] + 1)
            model = text[:start] + phrase + text[end:]
            if changed and is_model(model):
                return grammar_task(
                    setting,
                    planned,
                    text,
                    source,
                    say=setting.phrase("tense", tense=tense.name, sentence=text),
                    sentence=text,
                    cue=tense.name,
                    answers=[model, phrase],
                    hint=beginning(setting, model),
                )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        if is_among(answer, task.answers):
            return Mark(True)
        sentence = completed(task, answer)
        if not has_tense(sentence, headwords(task.answers[1].split()[-1]), task.point):
            return Mark(False)
        return mark_variant(setting, task, sentence)
