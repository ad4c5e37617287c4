"""What the matcher makes of a sentence."""

from dataclasses import dataclass
from enum import StrEnum

from tutorbot_runtime.steps import Step

STOP = "stop"


class Decision(StrEnum):
    EXECUTE = "execute"
    CLARIFY = "clarify"
    REJECT = "reject"


class Cause(StrEnum):
    # execute
    UNDERSTOOD = "understood"  # near enough to an intent, and no guard objects
    STOP = "stop"  # a request to halt at once: the one step is `stop`
    # clarify
    MISSING_SLOT = "missing_slot"  # "pick up", "turn": a required slot is not named
    AMBIGUOUS = "ambiguous"  # "the cube": the words fit several values
    REFERENCE = "reference"  # "it" or "the other one" points back to an earlier turn
    UNSURE = "unsure"  # probably these steps, but that needs a yes or no
    LOW_CONFIDENCE = "low_confidence"  # understood, but the recogniser doubts what it heard
    # reject
    NEGATED = "negated"  # says what not to do, or takes the request back
    NOT_A_REQUEST = "not_a_request"  # a statement, a question, reported speech, another addressee
    CONDITIONAL = "conditional"  # to be done later, or only if something happens
    UNKNOWN_COMMAND = "unknown_command"  # like none of the examples: often just conversation
    UNSUPPORTED = "unsupported"  # a request for something that the robot cannot do
    UNKNOWN_OBJECT = "unknown_object"  # a known action on a thing that is unknown or does not fit
    OUT_OF_RANGE = "out_of_range"  # a number beyond the catalogue's limits
    TOO_VAGUE = "too_vague"  # more is unclear than one question can settle
    EMPTY = "empty"  # no words at all
    TOO_LONG = "too_long"  # too many characters or steps
    BUSY = "busy"  # dropped unread, because too many sentences were waiting
    INTERRUPTED = "interrupted"  # dropped unread, because "stop" followed it
    TOO_LATE = "too_late"  # dialogue's own: the instruction came too late to act on, or never

    @property
    def decision(self) -> Decision:
        if self in (Cause.UNDERSTOOD, Cause.STOP):
            return Decision.EXECUTE
        return Decision.CLARIFY if self in _QUESTIONS else Decision.REJECT


_QUESTIONS = (
    Cause.MISSING_SLOT,
    Cause.AMBIGUOUS,
    Cause.REFERENCE,
    Cause.UNSURE,
    Cause.LOW_CONFIDENCE,
)


@dataclass(frozen=True)
class Candidate:
    intent: str
    score: float


@dataclass(frozen=True)
class Clarification:
    """What must be settled first. An empty `slot` asks for a yes or no to all of `steps`."""

    steps: tuple[Step, ...]
    step: int = 0
    slot: str = ""
    options: tuple[str, ...] = ()
    reference: str = ""


@dataclass(frozen=True)
class Verdict:
    """The decision on a sentence, without the scores behind it."""

    cause: Cause
    reason: str
    steps: tuple[Step, ...] = ()
    clarification: Clarification | None = None


STOPPED = Verdict(Cause.STOP, "a request to stop", (Step(STOP),))
UNLIKE_ANY = Verdict(Cause.UNKNOWN_COMMAND, "this is like none of the examples")


@dataclass(frozen=True)
class Understanding:
    text: str
    language: str
    decision: Decision
    steps: tuple[Step, ...]
    candidates: tuple[Candidate, ...]
    score: float
    cause: Cause
    reason: str
    clarification: Clarification | None = None
    compared: tuple[str, ...] = ()  # each clause, as it was compared with the examples


class Refusal(Exception):
    """Ends the reading of a sentence that must be rejected."""

    def __init__(self, cause: Cause, reason: str) -> None:
        super().__init__(reason)
        self.verdict = Verdict(cause, reason)
