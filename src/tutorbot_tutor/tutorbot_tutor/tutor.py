"""The one lesson engine. A turn is stored before it is answered."""

import time
from dataclasses import dataclass, replace
from random import Random

from tutorbot_english.checking.checker import check
from tutorbot_english.typography import tidied
from tutorbot_language.detection import detect_language
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml
from tutorbot_safeguarding.replies import RESUME, Replies
from tutorbot_tutor import answers, pauses
from tutorbot_tutor.conversation.moves import move_in
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.conversation.writers import Writers
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import Placement
from tutorbot_tutor.progression import Materials
from tutorbot_tutor.questions import turns as questions
from tutorbot_tutor.records import concerns
from tutorbot_tutor.records.store import Band, Entry, Row, Store
from tutorbot_tutor.script import Script
from tutorbot_tutor.second_opinion import SecondOpinion
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.teaching import CONTROLS, Teaching
from tutorbot_tutor.turn import MAX_CHARACTERS, Response, Turn

ACTIONS = ("answer", "instructed", "performed", "show", pauses.CONFIDE, RESUME, *CONTROLS)

# Of a line that is far too long for an answer, this much is read for a concern, and stored.
_MOST_READ = 50_000


@dataclass(frozen=True)
class Taught:
    learner: Learner
    response: Response


class Tutor:
    def __init__(
        self, store: Store, backend: str = "onnx", seed: int | None = None, quick: bool = False
    ) -> None:
        """`quick` does without the chat model."""
        self.store = store
        self._replies = Replies.followed()
        self.sentences = Sentences(store.vetoed, backend, seed)
        self._second_opinion = SecondOpinion(is_wanted=not quick)
        self.writers = Writers.chosen(self.sentences, quick)
        placement = load_yaml(config_file("placement.yaml"), Placement)
        self._materials = Materials(
            Script.load(),
            placement,
            self.sentences,
            self._second_opinion,
            self.writers,
            Random(seed),
            store.last_band,
        )

    def warm_up(self) -> None:
        """Loads the models, which the first learner would otherwise wait for."""
        self.sentences.question("beginner", "food")
        check("She like recieving letters.", quick=True)
        answers.may_be_said("Hello.")
        move_in("I like food.")
        questions.warm_up()
        self.writers.passes("What food do you like?", Thread())

    def teach(self, learner_id: str, turn: Turn, now: float | None = None) -> Taught:
        now = now or time.time()
        turn, replies = self.screened(replace(turn, at=turn.at or now)), self._replies.value
        if turn.action == "show" and not turn.concern:
            return Taught(self.store.learner(learner_id), Response(is_aside=True))
        if turn.action == pauses.CONFIDE and concerns.is_stored(
            self.store, learner_id, turn.at, turn.text
        ):
            learner = self.store.learner(learner_id)
            return Taught(learner, self._comfort(turn, learner.language, is_stored=True))

        def take(learner: Learner) -> tuple[Taught, list[Row]]:
            if concern := pauses.concern_of(learner, turn, replies):
                response = self._comfort(turn, learner.language, is_stored=True)
                return Taught(learner, response), [concern]
            if turn.action in ("show", pauses.CONFIDE):
                return Taught(learner, Response(is_aside=True)), []
            _check_limits(turn)
            self._second_opinion.note_turn(learner.id, now)
            taken, pause = pauses.going_on(learner, turn, replies)
            # The record keeps the answer as it was typed.
            plain = replace(taken, text=tidied(taken.text).strip())
            teaching = Teaching(self._materials, learner, plain, now)
            is_resumed = pause or taken.action == RESUME
            response = teaching.resume(pause, replies) if is_resumed else teaching.respond()
            return Taught(learner, response), _rows(taken, response, now)

        return self.store.change(learner_id, take)

    def screened(self, turn: Turn) -> Turn:
        """The turn with its concern, if it has one. It is read only once."""
        self._replies.refresh()
        # PostgreSQL cannot store a NUL.
        text = turn.text[:_MOST_READ].replace("\0", " ").strip()
        concern = turn.concern if turn.is_screened else self._replies.value.concern_in(text)
        return replace(turn, text=text, concern=concern, is_screened=True)

    def unstored(self, turn: Turn, language: str = "") -> Response:
        """For a screened turn that could not be taken: a concern is answered even then."""
        return self._comfort(turn, language, is_stored=False) if turn.concern else Response()

    def _comfort(self, turn: Turn, language: str, is_stored: bool) -> Response:
        language = detect_language(turn.text, language)
        reply = self._replies.value.written(turn.concern, language, is_stored)
        return Response([reply], concern=turn.concern, is_private=True)


def _check_limits(turn: Turn) -> None:
    if turn.action not in ACTIONS:
        raise UserError(
            f"no action is called {turn.action[:20]!r}: choose from {', '.join(ACTIONS)}"
        )
    if len(turn.text) > MAX_CHARACTERS:
        raise UserError(f"an answer is limited to {MAX_CHARACTERS:,} characters")


def _rows(turn: Turn, response: Response, now: float) -> list[Row]:
    feedback = response.feedback
    errors = [feedback] if feedback and feedback.verdict == "corrected" else response.unsaid_errors
    rows: list[Row] = [
        Entry(
            at=now,
            lesson=response.lesson,
            asked=response.asked,
            action=turn.action,
            answer=response.confirmed or turn.text,
            reply=response.reply,
            is_right=response.is_right,
            error="\n".join(each.type for each in errors),
            corrected="\n".join(" ".join(each.sentence.split()) for each in errors),
            is_right_on_retry=response.is_right_on_retry,
        )
    ]
    if response.draft:
        rows.append(response.draft)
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
