"""Fill the gap with the right form of a word."""

from tutorbot_english.lexicon import inflected, inflections, tags
from tutorbot_english.parsing import Parsed, parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import has_part, uses
from tutorbot_tutor.exercises.base import Exercise, grammar_task
from tutorbot_tutor.exercises.statements import statements
from tutorbot_tutor.exercises.variants import completed, mark_variant
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.lesson import GAP
from tutorbot_tutor.marking import Mark

# The tags of the word that carries each grammar point.
_CARRIERS = {
    "comparative": ("JJR", "RBR"),
    "superlative": ("JJS",),
    "present_continuous": ("VBG",),
    "past_continuous": ("VBG",),
    "present_perfect": ("VBN",),
    "past_perfect": ("VBN",),
    "passive": ("VBN",),
    "past_simple": ("VBD",),
}
_VERBS = ("VBZ", "VBD", "VBN", "VBG", "VBP", "VB")


class GapFill(Exercise):
    layout = "gap"
    spares = ("order", "repeat")
    is_sentence_drill = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        for text, source in statements(setting, planned.word, setting.grammar):
            parsed = parse(text)
            if not (found := _carrier(parsed, _CARRIERS.get(setting.grammar, _VERBS))):
                continue
            index, headword, forms = found
            start, end = parsed.span(index, index + 1)
            gapped = text[:start] + GAP + text[end:]
            return grammar_task(
                setting,
                planned,
                text,
                source,
                say=setting.phrase("gap", word=headword, sentence=gapped),
                sentence=gapped,
                cue=headword,
                choices=[Choice(text=form) for form in forms] * (setting.level == "beginner"),
                answers=[text, text[start:end]],
                hint=f"{', '.join(forms).capitalize()}: which one fits?",
            )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        word = task.answers[1]
        # A verb may fit in several tenses, but an adjective's degree is the task itself.
        is_verb = any(tag.startswith("VB") for tag in tags(word)) and "JJR" not in tags(word)
        if not (uses(answer, word) if is_verb else has_part(answer, word)):
            return Mark(False)
        return mark_variant(setting, task, completed(task, answer))


def _carrier(parsed: Parsed, wanted_tags: tuple[str, ...]) -> tuple[int, str, list[str]] | None:
    for tag in wanted_tags:
        for index, token in enumerate(parsed.tokens):
            word = parsed.words[index]
            is_whole = index and parsed.tokens[index - 1].whitespace_ and token.is_alpha
            is_joined = parsed.text[token.idx + len(token) :][:1].isalpha()
            base = tag[:2].replace("RB", "JJ")
            headword = token.tag_ == tag and is_whole and not is_joined and inflected(word, base)
            # As an answer, a bare "stop" would halt the robot.
            if headword and headword not in ("stop", "much", "many") and word != "more":
                wanted = ("JJ", "JJR", "JJS") if base == "JJ" else ("VB", "VBZ", "VBD", "VBG")
                forms = {inflected(headword, each) or word for each in wanted} | {word}
                if headword == "be":
                    forms = {word} | (inflections("be") & {"am", "is", "are", "be"})
                return index, headword, sorted(forms)
    return None
