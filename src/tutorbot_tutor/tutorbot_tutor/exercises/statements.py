"""Chooses the sentence that a drill is made from."""

from collections.abc import Iterator
from dataclasses import replace

from tutorbot_english.grammar_points import which_conditional
from tutorbot_generator.model import own_model_path
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import plain, uses
from tutorbot_tutor.supply.need import Need


def need_of(setting: Setting, word: str, grammar: str) -> Need:
    lesson = setting.lesson
    return Need.of(lesson, word, grammar) if lesson else Need(setting.level, word, grammar)


def statements(setting: Setting, word: str, grammar: str) -> Iterator[tuple[str, str]]:
    """Those not yet used in this session, each with its source. The surest come first."""
    for text, source in _offered(setting, need_of(setting, word, grammar)):
        if (text := setting.spelt(text)) not in setting.session.used and _is_taught(setting, text):
            yield text, source


def _offered(setting: Setting, need: Need) -> Iterator[tuple[str, str]]:
    def ready(need: Need) -> list[tuple[str, str]]:
        found = setting.sentences.ready(need)
        found = sorted(setting.rng.sample(found, len(found)), key=lambda e: e.source != "lstm")
        return [(each.text, each.source) for each in found]

    def fresh(need: Need) -> list[tuple[str, str]]:
        return [(text, "lstm")] if (text := setting.sentences.fresh(need)) else []

    if own_model_path(need.level).exists():
        yield from fresh(need)
    yield from ready(need)
    examples = sorted(setting.examples, key=lambda example: not uses(example, need.word))
    yield from ((text, "bank") for text in examples)
    # The grammar may not go with the word.
    in_any_grammar = replace(need, grammar="")
    if need.grammar and not examples:
        yield from fresh(need)
        yield from ready(in_any_grammar)
    yield from fresh(need if examples else in_any_grammar)


def _is_taught(setting: Setting, text: str) -> bool:
    """There are three conditionals, and a lesson's examples show which it is about."""
    shown = setting.lesson.examples if setting.lesson and setting.grammar == "conditional" else []
    taught = {which_conditional(plain(example)) for example in shown}
    return not taught or which_conditional(plain(text)) in taught
