"""Carries out goals in order on a thread of its own, so that planning delays no heartbeat."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tutorbot_motion.actor import Actor
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.skills.dispatch import carry_out, expanded
from tutorbot_motion.skills.talking import talk
from tutorbot_runtime.steps import Step

MAX_QUEUED = 16
MAX_STEPS = 100
LINGER_S = 5.0

_SAFETY_HALTS = {Cause.STOPPED, Cause.SENSORS_STALE, Cause.LINK_LOST, Cause.STUCK, Cause.FAULT}


@dataclass(eq=False)
class Goal:
    """`on_end` is called once, from any thread, with None for success."""

    steps: Sequence[Step]
    on_phase: Callable[[int, str], None]
    on_end: Callable[[Refusal | None], None]
    needs_dialogue: bool = False
    steps_done: int = 0


class Performer:
    """`prepare` is called on the performer's thread before each movement."""

    def __init__(self, actor: Actor, prepare: Callable[[], None] = lambda: None) -> None:
        self._actor, self._body, self._prepare = actor, actor.body, prepare
        self._changed = threading.Condition()
        self._queue: deque[Goal] = deque()
        self._current: Goal | None = None
        self._speaking = self._wants_to_talk = self._closing = False
        self._halted_at = -math.inf
        self._thread = threading.Thread(target=self._work, name="performer", daemon=True)
        self._thread.start()

    def submit(self, goal: Goal) -> None:
        with self._changed:
            if len(self._queue) >= MAX_QUEUED or len(goal.steps) > MAX_STEPS:
                goal.on_end(Refusal(Cause.BUSY))
                return
            if not self._current:
                self._body.interrupt(Refusal(Cause.CANCELLED, detail="a goal ends idle movement"))
            self._queue.append(goal)
            self._changed.notify()

    def end(self, refusal: Refusal, which: Callable[[Goal], bool]) -> None:
        """Ends some goals, and those behind them that could rely on them."""
        with self._changed:
            ends_current = bool(self._current and which(self._current))
            if ends_current:
                self._body.interrupt(refusal)
                # From here on, a new goal is not behind it, though it may take a moment to halt.
                self._current = None
            self._drop(refusal, which, ends_current)

    def halt(self, refusal: Refusal) -> None:
        """Ends everything. Nothing that was under way starts again."""
        with self._changed:
            self._wants_to_talk = False
            self._halted_at = time.monotonic()
            self._body.interrupt(refusal)
            self.end(refusal, lambda _: True)

    def note_halt(self, run: int, refusal: Refusal) -> None:
        """The watchdog refuses the commands of `run` and of all before it."""
        with self._changed:
            self._body.halted_run = run
            if self._body.run <= run:
                self._body.interrupt(refusal)
                if self._current:
                    self.halt(refusal)

    def set_speaking(self, speaking: bool) -> None:
        with self._changed:
            # Words about a movement, or about a stop, must not spoil it.
            settled = time.monotonic() - self._halted_at > LINGER_S and not self._actor.lingering
            if speaking and not self._speaking:
                self._wants_to_talk = settled and not self._current and not self._queue
            self._speaking = speaking
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self.halt(Refusal(Cause.STOPPED, detail="motion is closing"))
            self._changed.notify()
        self._thread.join(timeout=1)

    def _drop(self, refusal: Refusal, which: Callable[[Goal], bool], failed_ahead: bool) -> None:
        for goal in list(self._queue):
            relies = any(step.intent != "gesture" for step in goal.steps)
            if which(goal) or (failed_ahead and relies):
                self._queue.remove(goal)
                goal.on_end(refusal if which(goal) else Refusal(Cause.EARLIER_FAILED))
                failed_ahead = True

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(self._has_work)
                if self._closing:
                    return
                self._current = goal = self._queue.popleft() if self._queue else None
                self._wants_to_talk = False
                self._body.begin()
            refusal = self._attempt(partial(self._perform, goal) if goal else self._idle)
            with self._changed:
                if goal:
                    self._conclude(goal, refusal)

    def _conclude(self, goal: Goal, refusal: Refusal | None) -> None:
        goal.on_end(refusal)
        if refusal and self._current:
            unsafe = refusal.cause in _SAFETY_HALTS
            self._drop(refusal, lambda _: unsafe, True)
        self._current = None

    def _has_work(self) -> bool:
        if time.monotonic() - self._halted_at < LINGER_S and not self._queue:
            self._actor.lingering = False
        return bool(self._closing or self._queue or self._wants_to_talk or self._actor.lingering)

    def _attempt(self, movement: Callable[[], None]) -> Refusal | None:
        try:
            self._prepare()
            self._body.get_bearings()
            movement()
            self._body.check()
            return None
        except Refusal as error:
            refusal = error
        except Exception as error:
            logging.exception("motion failed")
            refusal = Refusal(Cause.FAULT, detail=repr(error))
        self._body.halt()
        self._actor.lingering = False
        return refusal

    def _perform(self, goal: Goal) -> None:
        self._halted_at = -math.inf
        # All are looked up first, so that a mistake in the last does not leave the job half done.
        plan = [expanded(step, self._actor.robot, self._actor.gestures) for step in goal.steps]
        for index, parts in enumerate(plan):
            self._actor.announce = partial(goal.on_phase, index)
            self._actor.announce("planning")
            for part in parts:
                carry_out(self._actor, part)
            goal.steps_done += 1

    def _idle(self) -> None:
        if not self._actor.lingering:
            talk(self._actor, lambda: self._speaking)
            return
        self._body.wait_until(lambda: False, LINGER_S)
        self._body.play(
            self._actor.arms.move(self._actor.observe(), self._actor.kinematics.rest), 0.5
        )
        self._actor.lingering = False
