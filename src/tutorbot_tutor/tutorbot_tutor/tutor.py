"""The one lesson engine. A turn is stored before it is answered."""

import time
from dataclasses import dataclass, replace
from random import Random

from tutorbot_english.checking.checker import check
from tutorbot_english.typography import tidied
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml
from tutorbot_tutor import answers
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import Placement
from tutorbot_tutor.progression import Materials
from tutorbot_tutor.records.store import Band, Entry, Store
from tutorbot_tutor.script import Script
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.teaching import CONTROLS, Teaching
from tutorbot_tutor.turn import MAX_CHARACTERS, Response, Turn

ACTIONS = ("answer", "instructed", "performed", "show", *CONTROLS)


@dataclass(frozen=True)
class Taught:
    learner: Learner
    response: Response


class Tutor:
    def __init__(self, store: Store, backend: str = "onnx", seed: int | None = None) -> None:
        self.store = store
        self.sentences = Sentences(store.vetoed, backend, seed)
        placement = load_yaml(config_file("placement.yaml"), Placement)
        self._materials = Materials(
            Script.load(), placement, self.sentences, Random(seed), store.last_band
        )

    def warm_up(self) -> None:
        """Loads the models, which the first learner would otherwise wait for."""
        self.sentences.question("beginner", "food")
        check("She like recieving letters.", quick=True)
        answers.may_be_said("Hello.")

    def teach(self, learner_id: str, turn: Turn, now: float | None = None) -> Taught:
        if turn.action not in ACTIONS:
            raise UserError(
                f"no action is called {turn.action[:20]!r}: choose from {', '.join(ACTIONS)}"
            )
        if len(turn.text) > MAX_CHARACTERS:
            raise UserError(f"an answer is limited to {MAX_CHARACTERS:,} characters")
        if turn.action == "show":
            return Taught(self.store.learner(learner_id), Response(is_aside=True))
        # PostgreSQL cannot store a NUL.
        turn = replace(turn, text=turn.text.replace("\0", " ").strip())
        # The record keeps the answer as it was typed.
        plain = replace(turn, text=tidied(turn.text).strip())
        now = now or time.time()

        def take(learner: Learner) -> tuple[Taught, list[Entry | Band]]:
            response = Teaching(self._materials, learner, plain, now).respond()
            return Taught(learner, response), _rows(turn, response, now)

        return self.store.change(learner_id, take)


def _rows(turn: Turn, response: Response, now: float) -> list[Entry | Band]:
    feedback = response.feedback
    is_correction = feedback and feedback.verdict == "corrected"
    rows: list[Entry | Band] = [
        Entry(
            at=now,
            lesson=response.lesson,
            asked=response.asked,
            action=turn.action,
            answer=response.confirmed or turn.text,
            reply=response.reply,
            is_right=response.is_right,
            error=feedback.type if feedback else "",
            corrected=feedback.sentence if feedback and is_correction else "",
        )
    ]
    if response.assessed and (found := response.assessed[1]).band is not None:
        rows.append(
            Band(
                now,
                response.assessed[0],
                response.lesson,
                "estimate",
                found.band,
                found.score or found.band,
            )
        )
    return rows
