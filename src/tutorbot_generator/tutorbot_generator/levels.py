"""The three networks, and the English that each may use."""

from dataclasses import dataclass

from tutorbot_runtime.errors import UserError


@dataclass(frozen=True)
class Level:
    name: str
    embedding: int
    units: int
    hardest_word: int  # 1 is A1, 6 is C2
    longest_example: int  # in words
    sentence_words: range  # no longer, and shorter only for want of better


LEVELS = {
    level.name: level
    for level in (
        Level("beginner", 128, 256, 2, 14, range(5, 11)),
        Level("intermediate", 256, 512, 3, 18, range(7, 15)),
        Level("advanced", 512, 1024, 5, 22, range(8, 19)),
    )
}


def level_named(name: str) -> Level:
    if name not in LEVELS:
        raise UserError(f"no level is called {name!r}: choose from {', '.join(LEVELS)}")
    return LEVELS[name]
