"""British and American spelling."""

import re
from typing import Literal

from breame.data.spelling_constants import AMERICAN_ENGLISH_SPELLINGS

Spelling = Literal["british", "american"]

# Listed as American, but also British in some sense, or with a British form that nobody uses.
_BOTH = re.compile(
    "(tir|practic|licens|meter|program|disk|filter|connection|install|(kilo|milli)?gram|edema"
    "|yogurt|judgment|encyclopedi|dialog|draft|check|curb|stor|ton|reflection|inflection|ax)"
    "(a|e|es|ed|s|ing|y|ies)?"
)
_EVERYDAY = {"mom": "mum", "moms": "mums", "mommy": "mummy", "math": "maths"}
_TO_BRITISH = _EVERYDAY | {
    american: british
    for american, british in AMERICAN_ENGLISH_SPELLINGS.items()
    if not _BOTH.fullmatch(american)
}
# Britain has both, so these are only ever made American.
_PAST_IN_T = {
    f"{verb}t": f"{verb}ed" for verb in ("learn", "burn", "dream", "lean", "leap", "spoil")
}
_PAST_IN_T |= {f"{verb}t": f"{verb}led" for verb in ("spel", "smel", "spil")}
_TO_AMERICAN = _PAST_IN_T | {
    british: american for american, british in (AMERICAN_ENGLISH_SPELLINGS | _EVERYDAY).items()
}
del _TO_AMERICAN["mummy"]


def spelt(text: str, spelling: Spelling) -> str:
    table = _TO_BRITISH if spelling == "british" else _TO_AMERICAN

    def respelt(word: re.Match[str]) -> str:
        other = table.get(word[0].lower(), word[0])
        return other[0].upper() + other[1:] if word[0][0].isupper() else other

    return re.sub("[A-Za-z]+", respelt, text)
