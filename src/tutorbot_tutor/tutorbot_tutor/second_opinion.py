"""Decides when a lesson has time for the chat model, which mends more but takes up to a second."""

import threading

from tutorbot_english.chat_model import Readiness
from tutorbot_english.checking.checker import Checked, check
from tutorbot_english.checking.rewrites import rewritten
from tutorbot_english.checking.tagger import Context

_MOST_WORDS, _MOST_SENTENCES = 30, 2
# With more learners than this at work, one would often wait for another's sentence.
_MOST_LEARNERS, _AT_WORK_FOR_S = 2, 60.0


class SecondOpinion:
    def __init__(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        # The first rewrite also reads the prompt, which takes seconds.
        self.model = Readiness(lambda: rewritten("Hello.", Context()))
        self._turns: dict[str, float] = {}
        self._lock = threading.Lock()

    def note_turn(self, learner_id: str, now: float) -> None:
        with self._lock:
            recent = {each: at for each, at in self._turns.items() if now - at < _AT_WORK_FOR_S}
            self._turns = recent | {learner_id: now}

    @property
    def is_quiet(self) -> bool:
        return len(self._turns) <= _MOST_LEARNERS

    def check(self, text: str, question: str, simply: bool) -> Checked:
        first = check(text, question=question, simply=simply, quick=True)
        is_short = len(text.split()) <= _MOST_WORDS and len(first.sentences) <= _MOST_SENTENCES
        has_time = self._is_wanted and is_short and self.is_quiet
        if has_time and (first.grammar_edits or not first.is_complete) and self.model.is_ready():
            return check(text, question=question, simply=simply)
        return first
