"""Reads a class list, and makes new learners."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from pydantic import ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import Columns, Record, Table, aliases, as_label, read_tables
from tutorbot_tutor import levels
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import LEVELS, Level
from tutorbot_tutor.records.names import folded, is_same, label_of, parts, plain_number
from tutorbot_tutor.records.store import Store, Unknown

MAX_LEARNERS = 5000

# The first of them that a list has is the pupil's number.
_NUMBERS = ("class number", "number", "student number", "serial")
_COLUMNS = Columns(
    [["name"], ["english name"], ["chinese name"], ["first name"]],
    ("last name", "class", "grade", *_NUMBERS, "level", "language", "spelling"),
    aliases(
        {
            "name": "names, pupil, student, learner, full name, pupil name, student name, "
            "student's name, name of student, 姓名, 學生姓名, 学生姓名",
            "english name": "name (english), name in english, eng name, enname, "
            "英文姓名, 英文名, 姓名(英文)",
            "chinese name": "name (chinese), name in chinese, chi name, chname, "
            "中文姓名, 中文名, 姓名(中文)",
            "first name": "given name, given names, forename, 名, 名字",
            "last name": "surname, family name, 姓, 姓氏",
            "class": "class name, classcode, 班別, 班级, 班級, 班别, 班",
            "grade": "form, 年級, 年级",
            "class number": "class no, seat number, seat no, 班號, 班号, 座號, 座号",
            "number": "no, 學號, 学号",
            "student number": "student no, student id",
            "serial": "#, 序號, 序号, 編號, 编号",
            "level": "程度",
        }
    ),
)
LEVEL_NAMES: dict[str, Level] = {
    name: level
    for level, names in zip(
        LEVELS, ("a1 a2 初級 初级", "b1 中級 中级", "b2 c1 c2 高級 高级"), strict=True
    )
    for name in [level, *names.split()]
}
# A total, or a note such as "Class teacher: Ms Wong".
_NOTE = re.compile(r"(totals?|合計|合计|總數|总数|總計|总计)(\b|\d)|共 ?\d|.*[:：]", re.I)
_UNNAMED_SHEET = re.compile(r"(sheet|table|工作表) ?\d*", re.I)
_LANGUAGES = {
    "": "",
    "english": "en",
    "en": "en",
    "traditional": "zh-Hant",
    "zh-hant": "zh-Hant",
    "simplified": "zh",
    "zh": "zh",
}


def read_class(file: Path, class_name: str = "") -> tuple[list[Learner], list[str]]:
    """Its pupils, and what was skipped. `class_name` is for those whom it gives no class."""
    tables, unread = read_tables(file, _COLUMNS)
    skipped = [f"sheet {sheet}: {reason}" for sheet, reason in unread.items()]
    listed: dict[tuple[str, ...], tuple[Table, Learner]] = {}
    for table in tables:
        is_class = tables[1:] and not _UNNAMED_SHEET.fullmatch(table.sheet)
        for line, row in _with_classes(list(islice(table.records, 2 * MAX_LEARNERS))):
            place = f"sheet {table.sheet}, " * bool(tables[1:]) + f"line {line}"
            name, texts = _name(row), [text for text in row.values() if text]
            if _NOTE.match(name) or (not name and (not texts[1:] or any(map(_NOTE.match, texts)))):
                skipped.append(f"{place} names no pupil: {' '.join(texts)[:80]}".rstrip(": "))
                continue
            try:
                if not name:
                    raise UserError("the name is missing")
                learner = _learner(name, row, table.sheet if is_class else class_name)
                key = (folded(learner.class_name), *parts(name), plain_number(learner))
                if key in listed and listed[key][0] is table:
                    raise UserError(
                        f"{name} is listed twice: add a number column to tell them apart"
                    )
                if len(listed) == MAX_LEARNERS:
                    raise UserError(f"more than the limit of {MAX_LEARNERS} learners")
            except UserError as error:
                raise UserError(f"{file}, {place}: {error}") from error
            if listed.setdefault(key, (table, learner))[0] is not table:
                skipped.append(f"{place}: {name} is on an earlier sheet")
        if next(table.records, None):
            raise UserError(f"{file} has more than the limit of {MAX_LEARNERS} learners")
    if not listed:
        raise UserError(f"{file} has no learners below its header")
    return [learner for _, learner in listed.values()], skipped


def add_once(store: Store, learner: Learner) -> None:
    """Refuses a namesake, unless a class or a number tells the two apart."""
    for each in store.everyone():
        classes = folded(each.class_name), folded(learner.class_name)
        numbers = plain_number(each), plain_number(learner)
        is_apart = any(one and other and one != other for one, other in (classes, numbers))
        if not is_apart and is_same(each.name, learner.name):
            raise UserError(
                f"there is already a learner called {label_of(each)}: "
                "a namesake needs a fuller name, or both need a class or a number that differs"
            )
    store.add([learner])


def find_or_add(store: Store, name: str, class_name: str | None = None, level: str = "") -> Learner:
    try:
        return store.named(name, class_name)
    except Unknown:
        # The id of someone who has been deleted is no new learner's name.
        if re.fullmatch("[0-9a-f]{16}", name):
            raise
        store.add([learner := new_learner(name, level, class_name=class_name or "")])
        return learner


def new_learner(name: str, level: str = "", language: str = "", **details: str) -> Learner:
    name = re.sub(r"[\0-\x1f\x7f]", " ", name)
    chosen = {"language": language, "is_language_chosen": True} if language else {}
    try:
        learner = Learner.model_validate({"name": " ".join(name.split()), **chosen, **details})
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{first['loc'][0]}: {first['msg']}") from error
    if level:
        if as_label(level) not in LEVEL_NAMES:
            raise UserError(f"the level {level[:20]!r} is not one of {', '.join(LEVELS)}")
        levels.set_level(learner, LEVEL_NAMES[as_label(level)])
    return learner


def _with_classes(records: list[Record]) -> Iterator[Record]:
    """A class that is written only once, as merged cells are saved, holds for the rows below."""
    classes = [row["class"] for _, row in records]
    is_written_once = not any(one and one == other for one, other in pairwise(classes))
    above = ""
    for line, row in records:
        above = row["class"] or above
        yield line, row | {"class": above} if is_written_once and _name(row) else row


def _name(row: dict[str, str]) -> str:
    """All the names that the row gives, as "Chan Tai Man 陳大文"."""
    first, last = row["first name"], row["last name"]
    is_chinese = not parts(first + last)[0]
    divided = last + first if is_chinese else f"{first} {last}".strip()
    name = row["name"]
    if not first and folded(last) not in folded(name):
        name = f"{name} {last}".strip()
    given = [row["english name"], name or divided, row["chinese name"]]
    # "Tom" adds nothing to "Tom Chan".
    return " ".join(
        each
        for each in dict.fromkeys(filter(None, given))
        if not any(set(each.split()) < set(other.split()) for other in given)
    )


def _class(row: dict[str, str]) -> str:
    """Class "A" of grade 3 is 3A, and its class "2" is 3-2."""
    grade, own = row["grade"], row["class"]
    if grade and re.fullmatch(r"(\d\d?|\w)班?", own):
        return f"{grade}-{own}" if (grade[-1] + own[0]).isdecimal() else grade + own
    return own or grade


def _learner(name: str, row: dict[str, str], class_name: str) -> Learner:
    language, number = as_label(row["language"]), next(filter(None, map(row.get, _NUMBERS)), "")
    if language not in _LANGUAGES:
        raise UserError(f"the language {language[:20]!r} is not english, traditional or simplified")
    return new_learner(
        name,
        row["level"],
        class_name=_class(row) or class_name,
        number=re.sub(r"\.0*$", "", number),
        language=_LANGUAGES[language],
        spelling=as_label(row["spelling"]) or "british",
    )
