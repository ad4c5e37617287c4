"""Tells a question about English from an answer, and finds what it asks about."""

import re
from dataclasses import dataclass, replace
from functools import cache

from tutorbot_language.text import folded, plain_marks
from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.yaml_files import Schema, load_yaml

# The kind of a wish to converse. Its subject is the topic, as the learner worded it.
TALK = "talk"
HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]+")

_LONGEST_CHARACTERS, _LONGEST_SUBJECT_WORDS, _SHORT_WORDS = 240, 4, 25
# Chinese has no spaces, and a recogniser writes no punctuation.
_GAP = r"\s*+(?:(?<![a-z'])|(?![a-z']))"
_PHRASE = re.compile(r"[^|\s]([^|]*[^|\s])?")
_OF_SENTENCES, _LONGEST_CUED_WORDS = (TALK, "check", "why", "rephrase", "either", "difference"), 2
_LAST_CLAUSE = re.compile(r".*\w([.?!,] |。)(?=\w)", re.S)


@dataclass(frozen=True)
class Question:
    """With no subject, it is about whatever is at hand."""

    kind: str
    subject: str = ""
    other: str = ""
    is_loose: bool = False  # the same words could be an answer, or small talk

    @property
    def stands_alone(self) -> bool:
        """It can be nothing else, and needs no task to be understood."""
        is_lookup = bool(self.subject) and not self.is_loose and self.kind != "rephrase"
        return is_lookup or self.kind == TALK


class _Pattern(Schema):
    kind: str
    any_of: list[str]
    loose: bool = False


class _Patterns(Schema):
    definitions: dict[str, str]
    patterns: list[_Pattern]
    cues: dict[str, str]


def question_in(text: str, may_follow: bool = True) -> Question | None:
    """If `may_follow`, it can come after another sentence: "I went out. How do you say 滑梯?" """
    if len(text) > _LONGEST_CHARACTERS:
        return None
    text = " ".join(plain_marks(text).split())
    found = _matched(text)
    if not found and may_follow and len(text.split()) <= _SHORT_WORDS:
        last = _matched(_LAST_CLAUSE.sub("", text))
        found = last if last and last.subject and not last.is_loose else None
    # A pattern may have taken words of the asking for the subject: "meaning of whisper pls".
    is_word = found and (found.kind in _OF_SENTENCES or not _is("wordy", found.subject))
    cued = None if is_word else _cued(text)
    return replace(cued, is_loose=found.is_loose) if cued and found else cued or found


def chinese_in(text: str) -> list[str]:
    """The Chinese words inside an English sentence."""
    runs = [run for run in HAN.findall(text) if not _is("particles", run)]
    english = len(re.findall("[A-Za-z']+", text))
    is_english = english >= 2 and sum(map(len, runs)) <= 3 * english
    return list(dict.fromkeys(runs)) if is_english and not _is("naming", text) else []


def _matched(text: str) -> Question | None:
    plain = _plain(text)
    for kind, is_loose, pattern in _compiled():
        if not (found := pattern.fullmatch(plain)):
            continue
        spans = [found.span(name) for name in "xy" if found.groupdict().get(name)]
        parts = [text[start:end] for start, end in spans]
        if kind == TALK:
            topic = "".join(part for part in parts if not _is("anything", part))
            return Question(kind, topic, is_loose=is_loose)
        if kind == "either":
            return Question(kind, parts[0], parts[1])
        if kind == "check":
            # The sentence is checked with its own end mark.
            sentence = "" if not parts or _is("at_hand", parts[0]) else parts[0]
            mark = text[spans[0][1] :][:1] if sentence else ""
            return Question(kind, sentence + mark * (mark in ".?!"), is_loose=is_loose)
        subject, other, *_ = *map(_bare, parts), "", ""
        is_address = spans and _is("lead", subject) and text[spans[0][1] :].startswith(",")
        if _is("at_hand", subject) or is_address:
            subject = ""
        is_sentence = len(subject.split()) > _LONGEST_SUBJECT_WORDS or _is("personal", subject)
        if is_sentence or (is_loose and spans and not subject):
            if kind == "meaning" and not is_loose:
                return Question("rephrase", subject)
            continue
        return Question(kind, subject, other, is_loose)
    return None


def _cued(text: str) -> Question | None:
    """In any order: a cue to its kind, words of asking, and one short phrase that is neither."""
    plain = _plain(text)
    if not (text.endswith("?") or _anywhere("$asks").search(plain)):
        return None
    for kind, cue in _file().cues.items():
        rest, cues = _anywhere(cue).subn(_blanked, plain)
        left = list(_PHRASE.finditer(_anywhere("$filler").sub(_blanked, rest)))
        if cues and len(left) == 1 and len(left[0][0].split()) <= _LONGEST_CUED_WORDS:
            subject = text[left[0].start() : left[0].end()].lower()
            # "Can I sing in English?" asks for no translation.
            is_small_talk = _is("personal", subject) or (kind == "say" and not HAN.search(subject))
            return None if is_small_talk else Question(kind, subject, is_loose=True)
    return None


def _blanked(found: re.Match[str]) -> str:
    return "|" * len(found[0])


@cache
def _anywhere(text: str) -> re.Pattern[str]:
    return _compile(f"(?:(?<![a-z'])|(?![a-z']))({text})(?:(?<![a-z'])|(?![a-z']))")


def _bare(subject: str) -> str:
    found = _definition("named").fullmatch(_plain(subject))
    start, end = found.span("x") if found else (0, len(subject))
    return subject[start:end].lower().strip(" '")


def _plain(text: str) -> str:
    """Each character stays in its place, so that a span of this is a span of the text."""
    lower = "".join(each.lower()[0] for each in folded(text))
    return re.sub(r"[^\w'-]|_|(?<![a-z])['-]|['-](?![a-z])", " ", lower)


def _is(name: str, text: str) -> bool:
    return bool(_definition(name).fullmatch(_plain(text).strip()))


@cache
def _definition(name: str) -> re.Pattern[str]:
    return _compile(f"${name}")


@cache
def _compiled() -> list[tuple[str, bool, re.Pattern[str]]]:
    return [
        (each.kind, each.loose, _compile(f" ($lead ){{0,4}}({text})( $tail){{0,3}} "))
        for each in _file().patterns
        for text in each.any_of
    ]


def _compile(text: str) -> re.Pattern[str]:
    while "$" in text:
        text = re.sub(r"\$([a-z_]+)", lambda name: f"({_file().definitions[name[1]]})", text)
    text = re.sub("[XY]", lambda name: rf"(?P<{name[0].lower()}>\S(.*?\S)??)", text)
    return re.compile(folded(text).replace(" ", _GAP), re.S)


@cache
def _file() -> _Patterns:
    return load_yaml(default_config_file("questions.yaml"), _Patterns)
