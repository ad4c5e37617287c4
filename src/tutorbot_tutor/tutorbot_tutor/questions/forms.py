"""A word's forms, for a learner to copy: none that is only possible, such as "informations"."""

import re

from tutorbot_english.word_forms import forms_of, headwords_of
from tutorbot_tutor.questions.reference import notes

# By Penn Treebank tag.
NAMES = {
    "VBD": "past tense",
    "VBN": "past participle",
    "VBG": "-ing form",
    "VBZ": "form after he, she or it",
    "VB": "base form",
    "NNS": "plural",
    "NN": "singular",
    "JJR": "comparative",
    "JJS": "superlative",
}
_PARTS = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJ"}
_TAKES_MORE = re.compile(
    r".{3,}(ed|ing|ful|ous|less|ish|ive|al|ic|ent|ant)|([^aeiouy]*[aeiouy]+){3}.*[^e]"
)


def base_of(word: str, tag: str) -> str:
    """Empty if it is not that part of speech."""
    if tag in notes().forms.get(word, {}):
        return word
    found = headwords_of(word).get(_PARTS[tag[:2]], [""])
    return found[0]


def form_of(base: str, tag: str) -> str:
    if listed := notes().forms.get(base, {}).get(tag):
        return listed
    if tag in ("VB", "NN"):
        return base
    forms = forms_of(base)
    # A regular verb's participle is not listed apart from its past tense.
    found = forms.get(tag) or forms.get("VBD" if tag == "VBN" else "", [""])
    if tag.startswith("JJ") and (_TAKES_MORE.fullmatch(base) or (len(base) > 5 and not found[0])):
        return f"{'more' if tag == 'JJR' else 'most'} {base}"
    return found[0]


def is_uncountable(noun: str) -> bool:
    return noun in notes().uncountable.split()
