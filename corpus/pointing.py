"""Rewrites some sentences with "this", "that", "these" or "those", which the text seldom has."""

import re
from collections.abc import Iterable, Iterator
from random import Random

from tutorbot_english.lexicon import tags

SHARE = 0.3
# "The", perhaps an adjective, and a noun that plainly ends its phrase.
_PHRASE = re.compile(
    r"\b(?:[Tt]he|[Tt]hese) (?!same|best|most|first|last|next|other|only|whole)([a-z]+ )?([a-z]+)"
    r"(?=[.?!,]| (?:is|are|was|were|has|have|will|can|in|on|with|for|to|from)\b)"
)
# There is only one of each.
_UNIQUE = {"sun", "moon", "sky", "world", "earth", "weather", "sea", "future", "past", "truth"}


def with_pointing_words(sentences: Iterable[str], rng: Random) -> Iterator[str]:
    for sentence in sentences:
        phrase = _PHRASE.search(sentence)
        if not phrase or '"' in sentence:
            continue
        adjective, noun = (phrase[1] or "").strip(), phrase[2]
        number = tags(noun) & {"NN", "NNS"}
        if len(number) != 1 or noun in _UNIQUE or (adjective and "JJ" not in tags(adjective)):
            continue
        is_plural = "NNS" in number
        # Singular nouns without an adjective are by far the commonest.
        if rng.random() < SHARE * (1 if is_plural else 0.15) * (3 if adjective else 1):
            word = rng.choice(("these", "those", "those") if is_plural else ("this", "that"))
            word = word.capitalize() if phrase.start() == 0 else word
            yield (
                sentence[: phrase.start()] + word + sentence[sentence.index(" ", phrase.start()) :]
            )
