"""What the robot is saying and when, so that it never takes its own words for a person's."""

import math
from collections import deque
from difflib import SequenceMatcher

from tutorbot_language.text import words

RINGS_S = 0.08
# Wireless loudspeakers and sound servers play later than they report.
LATEST_ECHO_S = 0.5
ECHO_SHARE = 0.6


class OwnVoice:
    """Times are wall time."""

    def __init__(self) -> None:
        self._from = self._until = -math.inf
        self._reply = ""
        self._clauses: deque[tuple[float, str]] = deque(maxlen=16)

    def set_speaking(self, is_speaking: bool, now: float) -> None:
        if is_speaking:
            self._from, self._until = self._from if self.may_echo(now) else now, math.inf
        else:
            self._until = min(self._until, now)

    def will_sound(self, seconds: float, now: float) -> None:
        """For a seat that plays its sound itself, as it arrives."""
        until = max(self._until, now) + seconds
        self.set_speaking(True, now)
        self._until = until

    def note_reply(self, text: str) -> None:
        self._reply = text

    def note_clause(self, text: str, now: float) -> None:
        self._clauses.append((now, text))

    def is_sounding(self, time: float) -> bool:
        return self._from <= time < self._until + RINGS_S

    def may_echo(self, time: float) -> bool:
        return self._from <= time < self._until + LATEST_ECHO_S

    def has_asked(self, since: float) -> bool:
        return self._until > since and self._reply.endswith(("?", "？"))

    def said_around(self, began: float, ended: float) -> str:
        """The clauses that could be heard in that time or, without them, the last reply."""
        clauses = [clause for clause in self._clauses.copy() if clause[0] >= self._from - 0.5]
        if not clauses:
            return self._reply
        ends = [start for start, _ in clauses[1:]] + [math.inf]
        return " ".join(
            text
            for (start, text), end in zip(clauses, ends, strict=True)
            if start <= ended and end > began - 1.5
        )

    def is_echo(self, text: str, began: float, ended: float) -> bool:
        """Whether most of the text is in what the robot said."""
        heard, said = words(text), words(self.said_around(began, ended))
        runs = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
        return sum(run.size for run in runs) >= ECHO_SHARE * len(heard)
