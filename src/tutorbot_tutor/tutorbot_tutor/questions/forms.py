"""A word's forms, for a learner to copy: none that is only possible, such as "informations"."""

import re

from tutorbot_english.lexicon import lemmas
from tutorbot_english.word_forms import forms_of, headwords_of
from tutorbot_tutor.questions import wordnet
from tutorbot_tutor.questions.reference import notes, phrase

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
# In the order of the columns of `families`, each with its letters in WordNet.
CLASSES = {"noun": "n", "verb": "v", "adjective": "as", "adverb": "r"}
_COMMON_SHARE = 0.05
_PARTS = {"VB": "VERB", "NN": "NOUN", "JJ": "ADJ"}
# A participle; three syllables; or two, unless it ends like "happy", "simple" or "narrow".
_TAKES_MORE = re.compile(
    r".{3,}(ed|ing|ive)|([^aeiouy]*[aeiouy]+(?![aeiouy])){3}.*[^e]"
    r"|.*[aeiouy][^aeiouy]+[aeiouy]+[^aeiouy]+e?(?<!le)(?<!ow)"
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


def how_related(words: list[str]) -> str:
    """Names each as a form of their one headword: "went" and "gone". Empty if they are not."""
    bases = frozenset.intersection(*map(lemmas, words))
    base = min(bases, default="")
    tags = {
        word: [tag for tag in NAMES if base_of(base, tag) == base and form_of(base, tag) == word]
        for word in words
        if base and word != base
    }
    return " ".join(
        phrase("form", name=NAMES[tag], word=base, form=word)
        for word in (tags if all(tags.values()) else ())
        for tag in tags[word]
    )


def relative_of(word: str, word_class: str) -> str:
    """The noun, verb, adjective or adverb of its family. Empty if none is known."""
    rows = (line.split() for line in notes().families.splitlines())
    if row := next((each for each in rows if word in each), None):
        return row[list(CLASSES).index(word_class)].strip("-")
    spellings = [f"{word}ly", f"{word}ally", f"{word[:-1]}ily", f"{word[:-1]}y"]
    for adverb in spellings if word_class == "adverb" else ():
        if any(word in s.linked(adverb, wordnet.ADJECTIVE) for s, _ in wordnet.senses(adverb)[:1]):
            return adverb
    return ""


def classes_of(word: str) -> list[str]:
    """Those in which it is common, the commonest first. WordNet's "in" is only an inch."""
    senses = wordnet.senses(word) if headwords_of(word) else ()
    uses = {
        name: sum(times + 1 for sense, times in senses if sense.part in letters)
        for name, letters in CLASSES.items()
    }
    common = [name for name in uses if uses[name] > _COMMON_SHARE * sum(uses.values())]
    return sorted(common, key=lambda name: -uses[name])


def is_of_a_verb(word: str) -> bool:
    """Whether its headword can only be a verb: "parked", but not "parks"."""
    parts = {part for part, bases in headwords_of(word).items() if set(bases) - {word}}
    return parts == {"VERB"}


def is_always_plural(noun: str) -> bool:
    return noun in notes().always_plural.split()


def is_uncountable(noun: str) -> bool:
    return noun in notes().uncountable.split()
