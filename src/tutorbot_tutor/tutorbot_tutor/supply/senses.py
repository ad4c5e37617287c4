"""Whether a sentence uses a word in the teacher's sense: "fine" as 罰款, and not of the weather.

The meaning and the sentence are each compared with the word's senses in WordNet. They must agree.
"""

import re
from functools import lru_cache

import numpy as np

from tutorbot_english.lexicon import lemmas
from tutorbot_english.meaning import Floats, embed
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin
from tutorbot_language.encoders.base import unit
from tutorbot_language.encoders.pretrained import MULTILINGUAL
from tutorbot_language.encoders.transformer import transformer
from tutorbot_tutor.questions import wordnet

_PARTS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "as", "ADV": "r"}
_MOST_SENSES = 20
# In cosines: how far behind the nearest sense another may be, for the meaning and for the sentence;
# what a common sense gains; and how near the sentence must be to the meaning itself.
_MEANT, _USED, _COMMONNESS, _NEAR = 0.08, 0.045, 0.01, 0.2


def has_sense(sentence: str, word: str, meanings: str) -> bool:
    """Any of them, where a list gives several."""
    return any(_has_sense(sentence, word, each.strip()) for each in re.split("[;；]", meanings))


def _has_sense(sentence: str, word: str, meaning: str) -> bool:
    senses = wordnet.senses(word.lower())[:_MOST_SENSES]
    if not meaning or len(senses) < 2:
        return True
    commonness = _COMMONNESS * np.log1p([uses for _, uses in senses])
    encode = embed if is_latin(meaning) else _in_any_language
    named = [f"{', '.join(sense.words)}: {sense.definition}" for sense, _ in senses]
    meant = np.array([encode(each) @ encode(meaning) for each in named]) + commonness
    # A word list marks an adjective so.
    if meaning.endswith("的"):
        meant += [sense.part in _PARTS["ADJ"] for sense, _ in senses]
    shown = [f"{', '.join(sense.words)}: {sense.gloss}" for sense, _ in senses]
    used = np.array([embed(each) @ embed(sentence) for each in shown]) + commonness
    part = next((t.pos_ for t in parse(sentence).tokens if word.lower() in lemmas(t.lower_)), "")
    is_possible = np.array([sense.part in _PARTS.get(part, "nvasr") for sense, _ in senses])
    agreed = used[is_possible & (meant > meant.max() - _MEANT)]
    is_near = encode(sentence) @ encode(meaning) > _NEAR
    return bool(is_near and len(agreed) and agreed.max() > used[is_possible].max() - _USED)


@lru_cache(4096)
def _in_any_language(text: str) -> Floats:
    return unit(transformer(MULTILINGUAL).layers(text)[-1])
