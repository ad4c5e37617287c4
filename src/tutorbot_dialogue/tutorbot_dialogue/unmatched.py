"""Keeps each sentence until its instruction comes, so that none is lost with the matcher."""

from tutorbot_dialogue.turn import Turn

_REMEMBERED = 5000

_Key = tuple[str, str, int]


class Unmatched:
    """A sentence and its instruction come on two topics, in either order."""

    def __init__(self) -> None:
        self._waiting: dict[_Key, Turn] = {}
        # True: its instruction came first. False: it was given up.
        self._settled: dict[_Key, bool] = {}

    @property
    def turns(self) -> list[Turn]:
        return list(self._waiting.values())

    def add(self, turn: Turn) -> None:
        if not self._settled.pop(_key(turn), False):
            self._waiting[_key(turn)] = turn

    def match(self, turn: Turn) -> bool:
        """False if the sentence has had its turn without this instruction."""
        if self._waiting.pop(key := _key(turn), None):
            return True
        if is_new := self._settled.pop(key, True):
            self._settle(key, True)
        return is_new

    def give_up(self, turn: Turn) -> None:
        del self._waiting[_key(turn)]
        self._settle(_key(turn), False)

    def _settle(self, key: _Key, is_matched: bool) -> None:
        self._settled[key] = is_matched
        if len(self._settled) > _REMEMBERED:
            del self._settled[next(iter(self._settled))]


def _key(turn: Turn) -> _Key:
    return turn.seat, turn.id, hash(turn.heard.text)
