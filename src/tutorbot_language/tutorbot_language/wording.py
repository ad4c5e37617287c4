"""Puts values and steps into words, for the robot's questions."""

import re
from collections.abc import Mapping
from typing import TypeVar

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.schema import Language
from tutorbot_language.text import traditional
from tutorbot_runtime.steps import Step

T = TypeVar("T")

# {slot}, or {slot=value} in wording that suits only that value.
PLACEHOLDER = re.compile(r"\{([^{}=]*)=?([^{}]*)\}")
_FALLBACKS: dict[str, tuple[Language, ...]] = {
    "zh": ("zh", "zh-Hant", "en"),
    "zh-Hant": ("zh-Hant", "zh", "en"),
    "yue": ("yue", "zh-Hant", "zh", "en"),
}


def name(catalogue: Catalogue, value: str, language: str) -> str:
    said = _in(catalogue.values[value].say, language) if value in catalogue.values else None
    return _in_script(said or value.replace("_", " "), language)


def describe(
    catalogue: Catalogue, step: Step, language: str, something: Mapping[Language, str]
) -> str:
    """Uses the intent's `say` that names the step's slots and as few others as it can."""
    words = {slot: _slot_words(catalogue, step, slot, language) for slot in step.slots}
    intent = catalogue.file.intents.get(step.intent)
    templates = (intent and _in(intent.say, language)) or [step.intent.replace("_", " ")]

    def misfit(template: str) -> tuple[int, int, int]:
        named = dict(PLACEHOLDER.findall(template))
        fits = [step.slots.get(slot) == value for slot, value in named.items() if value]
        unsaid = len(words.keys() - named.keys()) + len(words) * fits.count(False)
        return unsaid, len(named.keys() - words.keys()) + fits.count(False), -len(fits)

    template = min(templates, key=misfit)
    # A question must not hide any part of what would be done.
    named = dict(PLACEHOLDER.findall(template))
    unnamed = [word for slot, word in words.items() if slot not in named]
    text = PLACEHOLDER.sub(lambda m: words.get(m[1]) or _in(something, language) or "", template)
    return _in_script(" ".join([text, *unnamed]), language)


def _slot_words(catalogue: Catalogue, step: Step, slot: str, language: str) -> str:
    value = step.slots[slot]
    if isinstance(value, str):
        return name(catalogue, value, language)
    definition = catalogue.slots.get(step.intent, {}).get(slot)
    measure = catalogue.file.measures.get(definition.measure) if definition else None
    template = (measure and _in(measure.say, language)) or "{}"
    said = template.replace("{}", f"{value:g}")
    return said.removesuffix("s") if value == 1 else said


def _in(translations: Mapping[Language, T], language: str) -> T | None:
    order = (*_FALLBACKS.get(language, ("en",)), *translations)
    return next((translations[each] for each in order if each in translations), None)


def _in_script(text: str, language: str) -> str:
    return traditional(text) if language in ("zh-Hant", "yue") else text
