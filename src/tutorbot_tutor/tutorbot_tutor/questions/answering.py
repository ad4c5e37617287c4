"""Answers one question. It knows nothing of lessons' progress, so any activity can call it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import get_args

from tutorbot_english.checking.checker import Checked
from tutorbot_english.lexicon import word_level
from tutorbot_english.spellings import Spelling, spelt
from tutorbot_english.words import is_latin
from tutorbot_generator.replies import is_question
from tutorbot_generator.suitability import suitability
from tutorbot_language.questions import Question, chinese_in
from tutorbot_language.text import simplified, traditional
from tutorbot_tutor.answers import has_part, may_be_said, plain, uses
from tutorbot_tutor.corrections import feedback_on, first_to_explain
from tutorbot_tutor.learner import Feedback, LastAnswer
from tutorbot_tutor.lesson import Language, Level, Text, Word
from tutorbot_tutor.questions import forms
from tutorbot_tutor.questions.dictionary import Dictionary
from tutorbot_tutor.questions.reference import Entry, Note, note_on, notes, phrase

_SEVERAL_FORMS = {"forms": ["VBD", "VBN"], "degrees": ["JJR", "JJS"]}
# More words than this are a sentence, which no dictionary has.
_PHRASE_WORDS = 3


@dataclass(frozen=True)
class Context:
    level: Level = "beginner"
    language: Language = "en"
    spelling: Spelling = "british"
    words: Sequence[Word] = ()  # the lesson's, whose senses come first
    examples: Sequence[str] = ()
    word: str = ""  # what "it" stands for
    prompt: str = ""  # the question or sentence that the learner faces
    layout: str = "talk"
    last: LastAnswer | None = None
    check: Callable[[str], Checked] | None = None


@dataclass(frozen=True)
class Answer:
    text: str
    is_known: bool = True
    word: str = ""  # the English word that it is about
    # The English that it hands over, without the words round it. It may give a task away.
    shown: str = ""


def answer(question: Question, context: Context) -> Answer | None:
    """None if, after all, it is likelier to be something else than a question."""
    found = _Answering(context).answer(question)
    return None if question.is_loose and not found.is_known and question.kind != "check" else found


def teach_chinese(text: str, context: Context) -> Answer | None:
    """The English for the Chinese words inside an English sentence, if it has any to teach."""
    runs = [run for run in chinese_in(text) if run not in context.prompt]
    dictionary = Dictionary(context.words, context.level)

    def is_fit(run: str, word: str) -> bool:
        """A word such as "fat" is fit in some sentences only."""
        return suitability().allows([word], "") or may_be_said(text.replace(run, f" {word} "))

    found = {run: [w for w in dictionary.english(run) if is_fit(run, w)] for run in runs[:3]}
    # The learner has given both: "It is a lion 獅子".
    wanted = {run: words for run, words in found.items() if not any(uses(text, w) for w in words)}
    if not wanted:
        return None
    known = [_in_english(run, words, context) for run, words in wanted.items() if words]
    if not known:
        return Answer(phrase("unknown_in_sentence"), is_known=False)
    ending = "whole_sentence" if len(known) == len(wanted) else "unknown_in_sentence"
    said = " ".join([*(each.text for each in known), phrase(ending)])
    return Answer(said, word=known[0].word, shown=" ".join(each.shown for each in known))


def script_of(text: str, language: Language) -> Language:
    """The learner's own script, or else the one that they have just written in."""
    is_simplified = "".join(map(simplified, traditional(text))) == text != traditional(text)
    return "zh" if language == "en" and is_simplified else language


class _Answering:
    def __init__(self, context: Context) -> None:
        self._context, self._dictionary = context, Dictionary(context.words, context.level)

    def answer(self, question: Question) -> Answer:
        kind, context = question.kind, self._context
        subject = question.subject or context.word
        if kind in ("check", "why"):
            return self._check(question.subject) if question.subject else self._last_answer()
        if kind == "rephrase" or (kind == "meaning" and not subject):
            return self._rephrase()
        if kind == "other":
            return _unknown()
        if kind in ("difference", "either"):
            return self._compare(question)
        if not subject:
            is_example = kind == "example" and context.examples
            return _example(context.examples[0]) if is_example else _unknown("which_word")
        if is_latin(subject):
            return self._english(subject, question)
        if not (words := self._dictionary.english(subject)):
            return _unknown()
        english = _in_english(subject, words, context)
        if kind in ("meaning", "say") or not (more := self._about(words[0], kind)).is_known:
            return english
        return _after(english.text, more)

    def _english(self, typed: str, question: Question) -> Answer:
        kind, word, dictionary = question.kind, typed.lower(), self._dictionary
        note = note_on(word) if kind in ("usage", "meaning", "example") else None
        is_entry = dictionary.is_listed(word) and " " not in word
        if note and (kind == "usage" or not (is_entry or kind == "example")):
            return _noted(note, word)
        is_as_typed = question.is_loose and kind != "spell"
        meant = word if is_as_typed else dictionary.respelt(word, is_in_doubt=kind == "spell")
        found = self._about(typed if meant == word else meant, kind)
        is_unsure = not found.is_known or dictionary.is_ambiguous(dictionary.headword(meant))
        if kind == "meaning" and is_unsure and (root := dictionary.root(word)):
            return _after(phrase("comes_from", word=word, root=root), self._meaning(root))
        if found.is_known:
            opening = phrase("respelt", word=dictionary.written(meant)) if meant != word else ""
            return _after(opening, found)
        if note:
            return _noted(note, word)
        if kind in ("example", "usage") and " " in word and not question.is_loose:
            # No dictionary lists a verb with its preposition, but a sentence may have them.
            examples = [each for each in dictionary.examples(word) if dictionary.is_fit(word)]
            return _example(spelt(examples[0], self._context.spelling), word) if examples else found
        if kind == "meaning" and len(word.split()) > _PHRASE_WORDS and not question.is_loose:
            is_prompt = has_part(self._context.prompt, word)
            return self._rephrase() if is_prompt else _unknown("one_word")
        return found

    def _about(self, typed: str, kind: str) -> Answer:
        dictionary, word = self._dictionary, typed.lower()
        if not (len(word) <= 60 and dictionary.knows(word)):
            return _unknown()
        if not dictionary.is_fit(word):
            return _unknown("for_teacher")
        shown = spelt(dictionary.written(typed), self._context.spelling)
        if kind == "meaning":
            return self._meaning(word)
        if kind == "say":
            return Answer(phrase("say", word=shown), word=word, shown=shown)
        if kind == "spell":
            return Answer(_spelling(shown), word=word, shown=shown)
        if kind in ("example", "usage"):
            own = [each for each in self._context.examples if uses(each, word)]
            found = own or dictionary.examples(dictionary.headword(word))
            return _example(spelt(found[0], self._context.spelling), word) if found else _unknown()
        if kind in ("opposite", "synonym", "class", *forms.CLASSES):
            return self._related(spelt(word, "british"), shown, kind)
        return self._forms(word, _SEVERAL_FORMS.get(kind, [kind]))

    def _related(self, word: str, shown: str, kind: str) -> Answer:
        def look_up(word: str) -> list[str]:
            if kind == "opposite":
                return self._dictionary.opposites(word)
            if kind == "synonym":
                return self._dictionary.synonyms(word)
            return list(filter(None, [forms.relative_of(word, kind)]))

        if kind == "class":
            names = " or ".join(phrase(f"a_{each}") for each in forms.classes_of(word))
            said = phrase("class", word=shown, names=names)
            return Answer(said, word=word, shown=word) if names else _unknown()
        if not (found := look_up(word)):
            # "Taller" is not the opposite of "short", so the answer names the headword.
            found = look_up(shown := self._dictionary.headword(word))
        if not found:
            return self._meaning(word) if kind == "synonym" else _unknown()
        name = "relative" if kind in forms.CLASSES else kind
        said = phrase(name, name=kind, word=shown, words=_either(found, self._context))
        return Answer(said, word=word, shown=" ".join([word, *found]))

    def _meaning(self, word: str) -> Answer:
        base = self._dictionary.headword(word)
        entries = self._dictionary.entries(base)
        if base != word and forms.is_of_a_verb(word):
            # "Parked" is no form of the place with trees.
            entries = [each for each in entries if each.definition[:3] in ("to ", "")]
        if not entries and not (entries := self._dictionary.entries(base := word)):
            return _unknown()
        is_inflected = not set(base.split()) <= set(word.split())
        said = [phrase("form_of", word=word, base=base)] * is_inflected
        first = "means_among_others" if self._dictionary.is_ambiguous(base) else "means"
        for number, entry in enumerate(entries):
            name = "means_also" if number else first
            said.append(phrase(name, word=entry.word, meaning=self._sense(entry)))
        text = spelt(" ".join(said), self._context.spelling)
        return Answer(text, word=base, shown=f"{word} {base}")

    def _sense(self, entry: Entry) -> str:
        has_chinese = entry.traditional or entry.simplified
        chinese = entry.chinese(self._context.language) if has_chinese else ""
        definition = entry.definition.rstrip(".")
        if definition and chinese:
            return phrase("with_chinese", definition=definition, chinese=chinese)
        return definition or chinese

    def _forms(self, word: str, tags: list[str]) -> Answer:
        # The noun of "water bottle" is its last word, and the verb of "get up" its first.
        parts = word.split()
        at = len(parts) - 1 if tags[0].startswith("NN") else 0
        if tags[0].startswith("NN") and forms.is_always_plural(parts[at]):
            return Answer(phrase("always_plural", word=word), word=word, shown=word)
        if not (base := forms.base_of(parts[at], tags[0])):
            return _unknown()
        if tags[0].startswith("NN") and forms.is_uncountable(base):
            return Answer(phrase("uncountable", word=word), word=word, shown=word)

        def whole(part: str) -> str:
            text = " ".join([*parts[:at], part, *parts[at + 1 :]])
            is_name = self._dictionary.written(base).istitle()
            return spelt(text.capitalize() if is_name else text, self._context.spelling)

        found = {tag: forms.form_of(base, tag) for tag in tags}
        if not all(found.values()):
            return _unknown()
        named = whole(parts[at] if tags[0] in ("VB", "NN") else base)
        said = [
            phrase("form", name=forms.NAMES[tag], word=named, form=whole(form))
            for tag, form in found.items()
        ]
        return Answer(" ".join(said), word=word, shown=" ".join(found.values()))

    def _compare(self, question: Question) -> Answer:
        one, other = question.subject, question.other
        if question.kind == "either" and " " in one + other and not note_on(one, other):
            return self._either(one, other)
        listed = (each.strip(' "“”「」').lower() for each in (*re.split("[,、]", one), other))
        terms = list(filter(None, listed))
        return self._difference(terms, question.is_loose)

    def _difference(self, terms: list[str], is_loose: bool) -> Answer:
        dictionary = self._dictionary
        if len(set(terms)) < max(len(terms), 2):
            return _unknown()
        if note := note_on(*terms):
            return _noted(note)
        if len(meant := {dictionary.respelt(each, is_in_doubt=True) for each in terms}) == 1:
            found = self._about(meant.pop(), "spell")
            return _after(phrase("right_one", word=found.shown) * found.is_known, found)
        if len({spelt(each, "british") for each in terms}) == 1 and dictionary.is_fit(terms[0]):
            both = {name: spelt(terms[0], name) for name in get_args(Spelling)}
            return Answer(phrase("two_spellings", **both), shown=" ".join(terms))
        if said := dictionary.is_fit(" ".join(terms)) and forms.how_related(terms):
            return Answer(said, shown=" ".join(terms))
        bases = list(dict.fromkeys(map(dictionary.headword, terms)))
        if len(bases) < len(terms):
            return _unknown()
        if note := note_on(*bases):
            return _noted(note)
        # The large dictionaries would give two near words the same meaning.
        if is_loose or not all(map(dictionary.is_listed, bases)):
            return _unknown()
        return Answer(" ".join(self._meaning(each).text for each in terms), shown=" ".join(bases))

    def _check(self, sentence: str) -> Answer:
        if not (self._context.check and is_latin(sentence) and " " in sentence):
            return _unknown("unsure")
        # The checker misses more errors in a sentence that has no capital and no end mark.
        written = _ended(sentence[0].upper() + sentence[1:], "?" if is_question(sentence) else ".")
        checked = self._context.check(written)
        if correction := first_to_explain(feedback_on(checked)):
            return _corrected(correction)
        if not _is_vouched(checked):
            return _unknown("unsure")
        # The reply quotes what was checked. A misspelling is no error of grammar, but is not right.
        name = "is_right" if plain(checked.corrected) == plain(sentence) else "is_misspelt"
        return Answer(phrase(name, sentence=checked.corrected), shown=checked.corrected)

    def _either(self, one: str, other: str) -> Answer:
        """The one that the checker makes of the other, or else a note on where they differ."""
        check = self._context.check
        for right, wrong in ((one, other), (other, one)):
            is_mended = check and plain(check(wrong).corrected) == plain(right) != plain(wrong)
            if check and is_mended and _is_vouched(check(right)):
                return Answer(phrase("we_say", words=right), shown=right)
        words, others = one.lower().split(), other.lower().split()
        pairs = (words, others), (others, words)
        note = note_on(*(" ".join(word for word in a if word not in b) for a, b in pairs))
        return _noted(note) if note else _unknown("unsure")

    def _last_answer(self) -> Answer:
        if not (last := self._context.last):
            return _unknown("which_sentence")
        if not (feedback := last.feedback):
            return _unknown("unsure")
        if feedback.verdict == "right":
            return Answer(phrase("was_right"))
        if feedback.verdict == "corrected":
            return _corrected(feedback) if feedback.quoted != "nothing" else _unknown("unsure")
        said = [phrase("was_wrong")]
        if feedback.right:
            said.append(phrase("wanted", sentence=_ended(feedback.right)))
        said += [each.says for each in notes().notes if last.point and each.grammar == last.point][
            :1
        ]
        return Answer(" ".join(said))

    def _rephrase(self) -> Answer:
        context = self._context
        begins = f"{plain(context.prompt)} "
        openers = (
            text for start, text in notes().openers.items() if begins.startswith(f"{start} ")
        )
        instruction = notes().instructions.get(context.layout)
        if context.layout == "talk":
            instruction = next(openers, instruction)
        words = dict.fromkeys(re.findall(r"\b[a-z]{3,}\b", context.prompt))
        taught = [each for each in words if any(uses(each, own.word) for own in context.words)]
        hard = sorted((each for each in words if (word_level(each) or 0) > 1), key=_easiness)
        listed = filter(self._dictionary.is_listed, dict.fromkeys([*taught, *hard]))
        meanings = (self._about(word, "meaning") for word in listed)
        meaning = next((each for each in meanings if each.is_known), Answer(""))
        said = f"{self._both(instruction) if instruction else ''} {meaning.text}".strip()
        return Answer(said, word=meaning.word, shown=meaning.shown) if said else _unknown()

    def _both(self, text: Text) -> str:
        language = self._context.language
        return text.en if language == "en" else f"{text.en} {text.chinese(language)}"


def _easiness(word: str) -> int:
    return -(word_level(word) or 0)


def _noted(note: Note, word: str = "") -> Answer:
    """A learner who asked about one word is told why the note has others."""
    *others, last = (f"“{each}”" for each in note.about)
    is_compared = word and others and not note.grammar
    opening = phrase("compare", words=", ".join(others), last=last) if is_compared else ""
    return _after(opening, Answer(note.says, word=word, shown=note.says))


def _spelling(word: str) -> str:
    names = {"-": "hyphen", "'": "apostrophe"}
    parts = (
        ", ".join(names.get(each, each) for each in part if each.isalpha() or each in names)
        for part in word.upper().split()
    )
    said = phrase("spell", word=word, letters="; then ".join(parts))
    return f"{said} {phrase('capital')}" if word.istitle() and " " not in word else said


def _is_vouched(checked: Checked) -> bool:
    return checked.is_complete and not checked.grammar_edits and may_be_said(checked.corrected)


def _corrected(correction: Feedback) -> Answer:
    quote = correction.sentence.strip()
    if not may_be_said(quote):
        return _unknown("for_teacher")
    name, quoted = (
        ("fix", _ended(quote)) if correction.quoted == "sentence" else ("fix_part", quote)
    )
    return Answer(phrase(name, words=quoted, reason=correction.reason), shown=quote)


def _in_english(chinese: str, words: list[str], context: Context) -> Answer:
    said = phrase("in_english", chinese=chinese, words=_either(words, context))
    return Answer(said, word=words[0], shown=" ".join(words))


def _either(words: list[str], context: Context) -> str:
    return " or ".join(f"“{spelt(word, context.spelling)}”" for word in words)


def _example(sentence: str, word: str = "") -> Answer:
    return Answer(phrase("example", sentence=sentence), word=word, shown=sentence)


def _after(opening: str, rest: Answer) -> Answer:
    return Answer(f"{opening} {rest.text}".strip(), rest.is_known, rest.word, rest.shown)


def _unknown(name: str = "unknown") -> Answer:
    return Answer(phrase(name), is_known=False)


def _ended(text: str, mark: str = ".") -> str:
    return text if text.endswith((".", "?", "!")) else text + mark
