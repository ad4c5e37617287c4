"""Finds words and meanings in lines that have no header, as a textbook or a teacher writes them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from tutorbot_runtime.errors import UserError

_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
CHINESE = re.compile(f"[{_HAN}]")

_SHORT_TAG = "(?:n|v|vi|vt|adj|adv|prep|pron|conj|det|interj|num|art|phr)"
_TAG = (
    rf"(?:{_SHORT_TAG}|noun|verb|adjective|adverb|preposition|phrase|phrasal|[名動动形副][詞词]?)"
)
# In brackets, as "(n., v.)", or else with its full stop, as "n./v.".
_PART_OF_SPEECH = (
    rf"[(\[（] ?(?:{_TAG}\b[ .,/&]*)+[)\]）]|(?<=[\s,;|])(?:{_SHORT_TAG}\.[/&]?)+(?![a-z])"
)
_IPA = "\u0250-\u02bb\u02bd-\u02ffæðŋθ"
# "/pen/" is phonetics, and "he/she/it" is not. Textbooks may say whose they are: "英 /…/ 美 /…/".
_PHONETICS = (
    rf"(?:(?<=\s)[英美] ?)?(?:(?<![\w/])/[^\s/{_HAN}][^\t/{_HAN}]*/(?![a-z])"
    rf"|/[^\t/{_HAN}{_IPA}]*[{_IPA}][^\t/{_HAN}]*/|[\[［][^\t\[\]［］{_HAN}]*[\]］])"
    rf"|(?<![^\s,;|])[^\s,;|{_HAN}{_IPA}]*[{_IPA}][^\s,;|{_HAN}]*"
)
_NOTES = re.compile(f"{_PART_OF_SPEECH}|{_PHONETICS}", re.I)
_BULLET = re.compile(r"^\s*([(（]?\d+[.)）、．]\s*|\d+\t|[-*•·]\s+|[①-⑳]\s*)")
_BARE_NUMBER = re.compile(r"^\s*(\d{1,3}) +")
_NUMBER = r"(?:\d+[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_HEADING = re.compile(
    rf"(?:unit|week|lesson|chapter|module|page|part|section|term|book|grade|list) ?{_NUMBER}\b"
    r"|第.{1,3}[課课單单週周章]|.*\b(?:word|spelling|vocabulary) list\b"
    r"|#|```|sep=|.*[:：]$|[\W_]+$",
    re.I,
)
_COLUMN_END = re.compile(r'[,;|](?=(?:[^"]*"[^"]*")*[^"]*$)')
_DEFINED = re.compile(rf"([^\t,;|{_HAN}]+?)(?:: | [-–—=] )([^\t{_HAN}]+)")
# The capitals of "T恤" belong to the meaning.
_MEANING = re.compile(rf"(?:(?<![\w-])[A-Z\d]{{1,3}})?[{_HAN}].*")
_CELL_END = re.compile(
    rf"[\t,;|，、；]|(?<=[{_HAN})）])[ :：=–-]+(?=[A-Za-z][a-z'-][^{_HAN}]*[{_HAN}])"
)
_CHINESE_FIRST = re.compile(rf"([A-Z]{{0,3}}[{_HAN}].*?)[\s,;|，:：=(（–-]+([A-Za-z][^{_HAN}]*)")
_SENTENCE = re.compile(r"[A-Z]\S*( \S+){2,}[.!?]")
_MARKS = ' "“”:：=-–—'
_LONGEST_LINE = 5000
# A cell of more words than this may be a definition.
_LONGEST_WORD = 2


@dataclass(frozen=True)
class Entry:
    """A word, with one of its meanings; or else what was `skipped`."""

    word: str = ""
    meaning: str = ""
    picture: str = ""
    skipped: str = ""


def entries(lines: list[tuple[int, str]]) -> Iterator[tuple[int, Entry]]:
    lines = _with_dotted_numbers(lines)
    texts = [text for _, text in lines if not is_heading(text)]
    layout = _usual_layout([_plain(text) for text in texts])
    has_definitions = layout is not None
    # Where the words are numbered or translated, a line above them that is neither is a title.
    marked = [bool(_BULLET.match(text) or _is_paired(text, has_definitions)) for text in texts]
    titles = texts[: marked.index(True)] if _most(marked) else []
    is_numbered = _most([bool(_BULLET.match(text)) for text in texts])
    for line, text in lines:
        is_unmarked = not (_BULLET.match(text) or _is_paired(text, has_definitions))
        is_title = is_unmarked and (is_numbered or text in titles) and not text.islower()
        found = [] if is_title else list(_on_line(_plain(text), layout))
        for entry in found or [Entry(skipped=" ".join(text.split()))]:
            yield line, entry


def is_heading(text: str) -> bool:
    return bool(_HEADING.match(text.strip(' \t,;|"*')[:_LONGEST_LINE]))


def without_notes(text: str) -> str:
    """Without its phonetics and part of speech."""
    return re.sub(" +", " ", _NOTES.sub(" ", text)) if len(text) < _LONGEST_LINE else text


def _with_dotted_numbers(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Numbers that count the lines are no part of the words, as that of "3 o'clock" is."""
    numbers = [int(found[1]) for _, text in lines if (found := _BARE_NUMBER.match(text))]
    counts = [after in (before + 1, 1) for before, after in pairwise(numbers)]
    if 2 * len(numbers) > len(lines) and _most(counts):
        return [(line, _BARE_NUMBER.sub(r"\1. ", text)) for line, text in lines]
    return lines


def _plain(text: str) -> str:
    return without_notes(_BULLET.sub("", text))


def _most(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _columns(text: str) -> list[str]:
    is_tabbed = "\t" in text or len(text) > _LONGEST_LINE
    cells = (
        cell.strip(' "') for cell in (text.split("\t") if is_tabbed else _COLUMN_END.split(text))
    )
    return [cell for cell in cells if cell and not cell.isdecimal()]


def _usual_layout(texts: list[str]) -> tuple[int, int] | None:
    if len(texts) == 1 and not re.search('[\t"]', texts[0]):
        # One line with a comma is two phrases.
        return None
    # An empty row, or a word beside its Chinese, fits any layout.
    voters = [t for t in texts if (len(_columns(t)), len(_english(t))) not in ((0, 0), (2, 1))]
    for layout, count in Counter(map(_layout, voters)).items():
        if layout and 2 * count > len(voters):
            return layout
    if texts[1:]:
        _refuse_doubtful_columns(voters)
    return None


def _refuse_doubtful_columns(texts: list[str]) -> None:
    # A space after a comma shows a list that was typed, and so has no columns.
    rows = [[*_english(t).values()] for t in texts if "\t" in t or not re.search("[,;] ", t)]
    is_paired = 2 * sum(len(cells) == 2 for cells in rows) > len(texts)
    for first, *others in filter(None, rows):
        for other in others:
            if is_paired or len(other.split()) > _LONGEST_WORD:
                raise UserError(
                    f"{other[:40]!r} may be the meaning of {first[:40]!r}, or another word: head "
                    "the columns word and meaning, or put all the words in one column"
                )


def _english(text: str) -> dict[int, str]:
    """The columns that may be a word or its definition. None, if the line has several words."""
    columns = dict(enumerate(_columns(text)))
    chinese = [at for at, each in columns.items() if CHINESE.search(each)]
    if not chinese:
        return columns
    if chinese[1:] or not _MEANING.match(columns.pop(chinese[0]).lstrip("(（")):
        return {}
    return {at: each for at, each in columns.items() if not _SENTENCE.fullmatch(each)}


def _layout(text: str) -> tuple[int, int] | None:
    """The columns of a word and its English definition, which is the wordier of the two."""
    lengths = {at: len(each.split()) for at, each in _english(text).items()}
    # Between commas, three are more likely to be three phrases.
    if not (len(lengths) == 2 or (len(lengths) > 2 and "\t" in text)):
        return None
    definition = max(lengths, key=lengths.__getitem__)
    word = min(lengths.keys() - {definition})
    return (word, definition) if lengths[definition] > max(lengths[word], _LONGEST_WORD) else None


def _is_paired(text: str, has_definitions: bool) -> bool:
    if has_definitions:
        return len(_columns(text)) > 1
    return bool(CHINESE.search(text) and re.search("[A-Za-z]", text))


def _on_line(text: str, layout: tuple[int, int] | None) -> Iterator[Entry]:
    columns = _columns(text)
    if columns and is_heading(columns[0]):
        # "Week 1: cat, dog" has words, and "Unit 3: Animals" has none.
        heading, *after = re.split("[:：]", columns[0], maxsplit=1)
        if columns[1:] and not heading.startswith("#"):
            yield Entry(skipped=heading)
            yield from _in_cells("\t".join([*after, *columns[1:]]))
    elif layout and len(columns) > max(layout):
        yield Entry(*(columns[at] for at in layout))
        for cell in (cell for at, cell in enumerate(columns) if at not in layout):
            yield Entry(columns[layout[0]], cell) if _MEANING.match(cell) else Entry(skipped=cell)
    elif len(text) > _LONGEST_LINE:
        yield from _in_cells(text)
    elif defined := _DEFINED.fullmatch(text.strip()):
        word, rest = defined.groups()
        # "Fruit: apple, pear, plum" is a heading with its words.
        if len(items := _columns(rest)) > 1 and all(len(each.split()) < 3 for each in items):
            yield Entry(skipped=word)
            yield from _in_cells(rest)
        else:
            yield Entry(word, rest.strip())
    elif swapped := _CHINESE_FIRST.fullmatch(
        "\t".join(columns) if "\t" in text else text.strip(' "')
    ):
        yield from _in_cells(f"{_unbracketed(swapped[2])}\t{swapped[1]}")
    else:
        yield from _in_cells(text)


def _in_cells(text: str) -> Iterator[Entry]:
    word, is_translated = "", False
    for cell in _CELL_END.split(text):
        meaning = _MEANING.search(cell)
        if meaning and not word and not cell[: meaning.start()].strip(_MARKS):
            # In "DVD光碟" the capitals are all the English that there is.
            meaning = re.search(f"[{_HAN}].*", cell)
        english = " ".join(cell[: meaning and meaning.start()].strip(_MARKS + "(（").split())
        if is_translated and _SENTENCE.fullmatch(english):
            yield Entry(skipped=cell.strip())
            word = ""
            continue
        if english and not english.isdecimal():
            word, is_translated = english, False
            yield Entry(word)
        if meaning:
            is_translated = True
            chinese = _unbracketed(meaning[0])
            yield Entry(word, chinese) if word else Entry(skipped=chinese)


def _unbracketed(text: str) -> str:
    """Without a closing bracket whose opening one was cut off."""
    text = text.strip(' "“”')
    is_unmatched = len(re.findall("[)）]", text)) > len(re.findall("[(（]", text))
    return re.sub("[)）]", "", text, count=1) if is_unmatched else text
