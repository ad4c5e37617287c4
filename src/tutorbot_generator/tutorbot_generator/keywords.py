"""A required word or phrase. One that the model lacks is written by way of a stand-in."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from tutorbot_english.meaning import embed, embed_fixed
from tutorbot_english.words import split_words
from tutorbot_generator.names import DATA, PLACEHOLDER_TAGS, placeholder_for
from tutorbot_generator.suitability import is_obscene, suitability, unfitness
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import Vocabulary, is_word
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema, load_yaml

LONGEST_KEYWORD = 40
# The network writes well around a word only if it has seen it this often.
STAND_IN_FREQUENCY = 150
UNFIT_KEYWORD = 0.25

_SHAPE = re.compile(r"[A-Za-zÀ-ÿ]+([ '’-][A-Za-zÀ-ÿ]+){0,3}")
_PLURAL = "[^sui]s$"
_NAME_EXAMPLES = {"<boy1>": "Peter", "<girl1>": "Susan", "<city1>": "London", "<country1>": "Italy"}


@dataclass(frozen=True)
class Keyword:
    """The network writes `tokens`. If they are a stand-in, `said` takes their place."""

    tokens: tuple[str, ...]
    said: str | None = None


class _StandIns(Schema):
    stand_ins: dict[str, list[str]]


def clean_keyword(typed: str) -> str:
    text = " ".join(typed.split())
    if len(text) > LONGEST_KEYWORD or not _SHAPE.fullmatch(text):
        raise UserError(
            f"a keyword is up to four English words in letters, {LONGEST_KEYWORD} at most: "
            f"{text[:LONGEST_KEYWORD]!r} is not"
        )
    return text


def is_fit_to_say(text: str, vocabulary: Vocabulary) -> bool:
    """Whether a keyword could be part of any fit sentence."""
    tokens = tokenise(text)
    if len(tokens) == 1 and tokens[0] in vocabulary:
        return suitability().banned.isdisjoint(vocabulary.headwords(tokens))
    from tutorbot_english.lexicon import lemmas

    headwords = {lemma for word in re.findall(r"\w+", text.lower()) for lemma in lemmas(word)}
    return (
        suitability().banned.isdisjoint(headwords)
        and not is_obscene(text)
        and unfitness(text) < UNFIT_KEYWORD
    )


def spellings(text: str, vocabulary: Vocabulary) -> list[Keyword]:
    """The ways to have the network write `text`, best first."""
    tokens = tuple(tokenise(text))
    listed = _listed().get(text) or _listed().get(text.lower()) or placeholder_for(text) or ""
    if listed in vocabulary:
        return [Keyword((listed,), text)]
    if len(tokens) == 1 and tokens[0] in PLACEHOLDER_TAGS:
        return [Keyword(tokens, text)]
    own = (
        [Keyword(tokens)] if all(is_word(token) and token in vocabulary for token in tokens) else []
    )
    if own and len(tokens) == 1:
        return own
    return own + [Keyword((word,), text) for word in _nearest(text, vocabulary)]


def other_forms(keyword: Keyword, vocabulary: Vocabulary) -> list[Keyword]:
    """Such as "ate" for "eat", which a grammar point may need."""
    if keyword.said or len(keyword.tokens) > 1:
        return []
    [word] = keyword.tokens
    forms = [token for token, entry in vocabulary.entries.items() if word in entry.lemmas]
    return [Keyword((form,)) for form in forms if form != word]


def common_words(vocabulary: Vocabulary, frequency: int = STAND_IN_FREQUENCY) -> list[str]:
    return [
        token
        for token, entry in vocabulary.entries.items()
        if vocabulary.stem(token) and entry.frequency >= frequency
    ]


@cache
def _listed() -> dict[str, str]:
    table = load_yaml(DATA / "stand_ins.yaml", _StandIns).stand_ins
    return {word: stand_in for stand_in, words in table.items() for word in words}


def _nearest(text: str, vocabulary: Vocabulary) -> list[str]:
    """The known words nearest in meaning that have the part of speech of the phrase's last word."""
    from tutorbot_english.lexicon import tags

    head = split_words(text)[-1].lower()
    meaning = embed(text)
    if text.istitle() and not tags(head):
        names = [name for name in _NAME_EXAMPLES if name in vocabulary]
        return sorted(names, key=lambda name: -embed(_NAME_EXAMPLES[name]) @ meaning)[:1]
    wanted = _main_tag(head, tags(head) or {"NNS" if re.search(_PLURAL, head) else "NN"})
    words = common_words(vocabulary)
    if not words:
        return []
    nearness = dict(zip(words, embed_fixed(words) @ meaning, strict=True))
    alike = [word for word in words if _main_tag(word, vocabulary.entries[word].tags) == wanted]
    # A compound is a kind of its last part: a cupcake is a cake.
    alike.sort(key=lambda word: -nearness[word] - 0.3 * (len(word) > 3 and head.endswith(word)))
    return alike[:3]


def _main_tag(word: str, tags: Collection[str]) -> str | None:
    if "NNS" in tags and re.search(_PLURAL, word):
        return "NNS"
    order = ("JJ", "VBG", "NN", "NNS", "VBD", "VBN", "VB", "VBZ", "JJR", "JJS", "RB")
    return next((tag for tag in order if tag in tags), None)
