"""How pupils' names are compared and shown."""

import re
import unicodedata
from difflib import SequenceMatcher

from tutorbot_tutor.learner import Learner

_CHINESE = re.compile("[\u2e80-\u9fff\ue000-\ufaff\U00020000-\U0003ffff]+")
# One wrong character in three, or about two letters in a dozen.
_ALIKE_IN_CHINESE, _ALIKE_IN_LETTERS = 0.65, 0.85


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("\0", "").split())


def is_in(chosen: str | None, class_name: str) -> bool:
    """None chooses every class. "4b" is "4B"."""
    return chosen is None or folded(chosen) == folded(class_name)


def parts(name: str) -> tuple[str, str]:
    """A name in letters and in Chinese, without the marks and spaces that typists vary."""
    plain = folded(name).replace("’", "").replace("'", "")
    letters = " ".join(re.sub(r"[-,.()·/]", " ", _CHINESE.sub(" ", plain)).split())
    return letters, "".join(_CHINESE.findall(plain))


def is_same(one: str, other: str) -> bool:
    """Either may be given in only one of its two languages."""
    shared = [(a, b) for a, b in zip(parts(one), parts(other), strict=True) if a and b]
    return all(a == b for a, b in shared) if shared else folded(one) == folded(other)


def is_alike(one: str, other: str) -> bool:
    """As a name is to its correction."""
    (letters, chinese), (other_letters, other_chinese) = parts(one), parts(other)
    if letters and sorted(letters.split()) == sorted(other_letters.split()):
        return not (chinese and other_chinese) or _ratio(chinese, other_chinese) > 0
    if chinese and other_chinese:
        is_only_name = not (letters and other_letters)
        return _ratio(chinese, other_chinese) >= (_ALIKE_IN_CHINESE if is_only_name else 1)
    return _ratio(letters, other_letters) >= _ALIKE_IN_LETTERS


def plain_number(learner: Learner) -> str:
    """A spreadsheet drops leading zeros."""
    return re.sub(r"^0+(?=\d)", "", folded(learner.number))


def label(name: str, class_name: str, number: str) -> str:
    """With what tells namesakes apart."""
    place = ", ".join(filter(None, [class_name, number and f"no. {number}"]))
    return f"{name} ({place})" if place else name


def label_of(learner: Learner) -> str:
    return label(learner.name, learner.class_name, learner.number)


def _ratio(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio() if one and other else 0.0
