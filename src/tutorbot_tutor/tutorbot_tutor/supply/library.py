"""Sentences that were ready before the lesson began.

`course.tsv` has those for the built-in course: the LSTM's that a large model read and kept, and
that model's own. The other files, by the same model, have a few for each of 7,000 headwords.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

from tutorbot_english.lexicon import inflections
from tutorbot_english.spellings import spelt
from tutorbot_english.words import split_sentences
from tutorbot_generator.request import Sentence
from tutorbot_runtime.tables import read_table
from tutorbot_tutor.questions.reference import glossary
from tutorbot_tutor.supply.fit import fits, has_subordinate_clause
from tutorbot_tutor.supply.need import Need

_DATA = Path(__file__).with_name("data")
_ENOUGH, _MOST_TRIED = 3, 40
_FEWEST_WORDS = {"beginner": 4, "intermediate": 6, "advanced": 8}


@lru_cache(2048)
def ready_for(need: Need) -> tuple[Sentence, ...]:
    if chosen := _course().get((need.level, need.word, need.grammar, need.meaning)):
        return tuple(chosen)
    found = sorted(_with_word(need.word), key=lambda each: len(each.text))
    found = [each for each in found if len(each.text.split()) >= _FEWEST_WORDS[need.level]]
    if need.level == "advanced":
        found = sorted(found[::-1][:_MOST_TRIED], key=lambda e: not has_subordinate_clause(e.text))
    # Those with a harder word are wanted only if there are no others.
    for harder_words in (0, 1):
        fitting = (each for each in found[:_MOST_TRIED] if fits(each.text, need, harder_words))
        if ready := tuple(islice(fitting, _ENOUGH)):
            break
    return ready


def _with_word(phrase: str) -> Iterator[Sentence]:
    def any_form(word: str) -> str:
        spellings = {word, spelt(word, "british"), spelt(word, "american")}
        return "|".join(re.escape(form) for each in spellings for form in inflections(each))

    words = " ".join(f"(?:{any_form(word)})" for word in phrase.lower().split())
    pattern = re.compile(rf"(?<![\w-]){words}(?![\w-])")
    return (each for lowered, each in _statements().items() if pattern.search(lowered))


@cache
def _statements() -> dict[str, Sentence]:
    text = "\n".join(file.read_text("utf-8") for file in sorted(_DATA.glob("*.txt")))
    found = [Sentence(each, "bank") for each in split_sentences(text)]
    found += [Sentence(each.example, "bank") for each in glossary()]
    found += [each for chosen in _course().values() for each in chosen]
    # An exercise takes a sentence apart, which it cannot do with other marks.
    return {e.text.lower(): e for e in found if re.fullmatch(r"[A-Za-z ,'-]+\.", e.text)}


@cache
def _course() -> dict[tuple[str, ...], list[Sentence]]:
    key, found = ("level", "word", "grammar", "meaning"), defaultdict(list)
    for _, row in read_table(_DATA / "course.tsv", [*key, "source", "text"]):
        sentence = Sentence(row["text"], "lstm" if row["source"] == "lstm" else "bank")
        found[tuple(map(row.__getitem__, key))].append(sentence)
    return dict(found)
