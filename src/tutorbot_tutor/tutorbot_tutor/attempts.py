"""Finds the attempt in what a learner says to a drill, amid hedges, stumbles and self-repairs."""

import re
from typing import TYPE_CHECKING

from tutorbot_english.lexicon import lemmas
from tutorbot_tutor.answers import has_part, headwords, is_among, is_repetitive, plain, uses
from tutorbot_tutor.learner import Task

if TYPE_CHECKING:
    from tutorbot_tutor.exercises.base import Exercise

_LONGEST_CHARACTERS, _MOST_HEDGES = 600, 5
_QUOTED = re.compile(r"(?<!\w)['\"]([^'\"]+)['\"](?!\w)")
_PAUSE = re.compile(r"(?:\b(?:u+[mh]+|e+r+m*|h+m+|a+h+|e+h+)\b,?|\.\.+|—|- )+", re.I)
_STUTTER = re.compile(r"\b(\w+)\W+(?=\1\b(?!'))", re.I)

# Talk about the answer, which is no part of it.
_IS = r"('?s| is| (should|must|might|could) be)"
_UNSURE = r"(i('?m| am)? )?not sure"
_BEFORE = re.compile(
    r"^\W*(ok(ay)?|oh|so|yes|(well|teacher|miss|sir|not [\w' ]+)(?=,)|maybe|perhaps|probably"
    rf"|{_UNSURE},? but|i (think|guess|believe)"
    r"|i('d| would|'ll| will| want to)? (say|choose|pick|go (for|with))"
    rf"|(\w+ ){{0,2}}(answer|word|sentence|tense|form|participle)( of \w+)?{_IS})\b\W*(?=\w)",
    re.I,
)
_AFTER = re.compile(
    r"((?<=\w)\W+(i (think|guess)|maybe|teacher|miss|sir|please|l[ao]h?|instead of .*"
    rf"|(but )?{_UNSURE}|is (the answer|right|correct))"
    r"|[,.?] *(right|ok(ay)?|yes|is (it|that) (right|correct)|not .*))\W*$",
    re.I,
)
_NAMING = re.compile(rf"^((it|that){_IS}|is it|should be|add|use|we need)\W+(?=\w)", re.I)
_CLAUSE_END = re.compile(r"(?<=[,.?!:;])\s|\s(?=because )")

# What a learner says between words that are taken back and those that take their place.
_EDITING = r"(oh|no|sorry|wait|oops|actually|i meant?)"
_REPAIR = re.compile(
    rf"(\W*\b{_EDITING}\b\W*)+|[-=]*[>→]|(?<=\w)(?<!\bit) (should be|becomes)\b"
    r"|^(change|replace) .+? (to|into|with) ",
    re.I,
)
# In the learner's own sentence, only pauses on both sides tell "no" from that of "no time".
_REPAIR_IN_OWN = re.compile(rf"([,.!]+ *{_EDITING}\b(?=[,.!]|(?<=mean)))+\W*", re.I)

_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}


def attempts(exercise: "Exercise", task: Task, answer: str) -> list[str]:
    """Each thing that the learner may be offering, the likeliest first."""
    if is_repetitive(answer) or len(answer) > _LONGEST_CHARACTERS:
        return [answer]
    text = _without_pauses(_QUOTED.sub(r"\1", answer))
    found = []
    for each in _repaired(task, text, exercise.is_sentence_drill or exercise.wants_word):
        # In the learner's own sentence, what looks like a hedge may hold an error.
        bare, *others = [each] if exercise.is_open else _peeled(each)
        if exercise.is_sentence_drill:
            found.append(_singled_out(task, bare, exercise.shows_mistake) or _named(task, bare))
        fluent = _restarted(_STUTTER.sub("", bare))
        found += [fluent if exercise.offers_pieces else _chosen(task, fluent), bare, *others]
    return list(dict.fromkeys(filter(plain, found))) or [answer]


def _peeled(text: str) -> list[str]:
    """With all its hedges taken off, then with fewer: one may belong to the sentence."""
    stages = [text]
    for hedge in (_BEFORE, _AFTER):
        while len(stages) <= _MOST_HEDGES and hedge.search(stages[0]):
            stages.insert(0, hedge.sub("", stages[0], count=1))
    return stages


def _without_pauses(text: str) -> str:
    """A pause takes a word back if another form of that word follows."""
    words: list[str] = []
    for run in _PAUSE.split(text):
        following = run.lstrip(" ,.").split()
        if words and following and headwords(words[-1]) & headwords(following[0]):
            words.pop()
        words += following
    return " ".join(words)


def _repaired(task: Task, text: str, is_closed: bool) -> list[str]:
    """What may be left once the learner has taken words back."""
    own = set(plain(" ".join([task.sentence, *task.answers])).split())
    for term in reversed(list((_REPAIR if is_closed else _REPAIR_IN_OWN).finditer(text))):
        before, repair = text[: term.start()].split(), text[term.end() :].split()
        said = set(plain(term[0]).split())
        if repair and not (said and said <= own):
            alike = [at for at, word in enumerate(before) if headwords(word) & headwords(repair[0])]
            start = alike[-1] if alike else len(before) - 1
            rest = before[start + 1 :] if len(repair) == 1 else []
            return [" ".join(before[:start] + repair + rest), " ".join(repair)]
    return [text]


def _named(task: Task, text: str) -> str:
    """Without an "it is", unless that may be part of the sentence."""
    rest = _NAMING.sub("", text)
    is_part = plain(" ".join(task.answers)).startswith(("it ", "that ")) and " " in rest
    return text if is_part else rest


def _singled_out(task: Task, text: str, shows_mistake: bool) -> str:
    """A clause that is just the answer, if the other clauses hold no second guess."""
    clauses = [_named(task, _peeled(each)[0]) for each in _CLAUSE_END.split(text)]
    exact = [each for each in clauses if is_among(each, task.answers)]

    def is_guess(clause: str) -> bool:
        is_lone_word = " " not in clause and not clause.endswith((":", "!"))
        is_choice = any(has_part(clause, each) for each in ("or", *task.expected))
        # To name the word that is to be mended is no guess.
        own = (
            word for word in clause.split() if not (shows_mistake and has_part(task.sentence, word))
        )
        return is_lone_word or is_choice or uses(" ".join(own), task.answers[-1])

    is_alone = exact and not any(is_guess(each) for each in clauses if each not in exact)
    return exact[0] if is_alone else ""


def _restarted(text: str) -> str:
    """Without a false start, whose words all come again."""
    words = text.split()
    for at in range(1, (len(words) + 1) // 2):
        again = headwords(" ".join(words[at:]))
        if plain(words[at]) == plain(words[0]) and all(
            lemmas(word) & again for word in plain(" ".join(words[:at])).split()
        ):
            return " ".join(words[at:])
    return text


def _chosen(task: Task, text: str) -> str:
    """The choice that "the second one" stands for."""
    place = re.fullmatch(r"the (\w+) (one|word|picture)\W*", text.lower())
    at = _PLACES.get(place[1]) if place else None
    return task.choices[at].text if at is not None and max(at, 0) < len(task.choices) else text
