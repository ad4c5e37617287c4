"""Why the robot did not do something."""

from enum import StrEnum, auto


class Cause(StrEnum):
    """The `cause` of a `perform` result. SUBJECT stands for the result's `subject`."""

    STOPPED = auto()  # `stop` was published, the room was reset, or motion is closing
    CANCELLED = auto()  # the sender cancelled the goal
    EARLIER_FAILED = auto()  # a goal ahead in the queue did not finish
    BUSY = auto()  # the queue is full, or the goal has too many steps
    UNKNOWN_SKILL = auto()  # no skill, gesture or sequence is called SUBJECT
    UNKNOWN_SLOT = auto()  # the step's skill takes no slot called SUBJECT
    NOT_ABLE = auto()  # this robot lacks the arm or joint for it
    UNKNOWN_THING = auto()  # no object or place is called SUBJECT
    WHICH_OBJECT = auto()  # the step names no object, and several could be meant
    WHICH_TARGET = auto()  # the step names no place, direction or gesture
    BAD_AMOUNT = auto()  # the distance or angle is no number, or the angle is over two turns
    NOT_SEEN = auto()  # nothing says where SUBJECT is
    NOTHING_IN_HAND = auto()  # asked to put something down with empty hands
    NOT_HOLDING = auto()  # asked to put SUBJECT down while holding something else
    HANDS_FULL = auto()  # no hand is free
    CANNOT_LIFT = auto()  # SUBJECT is furniture or a place
    CANNOT_OPEN = auto()  # SUBJECT is nothing that the robot can open or close
    CANNOT_PUT_THERE = auto()  # things cannot go on SUBJECT: the door, or the object itself
    NO_SPACE = auto()  # there is no free spot on or in SUBJECT, or no room to move the arms
    DRAWER_JAMMED = auto()  # the drawer does not move, or something sticks out of it
    OUT_OF_REACH = auto()  # no arm can get to SUBJECT
    BEYOND_ROOM = auto()  # the move would end in or beyond a wall
    BLOCKED = auto()  # something is in the way: SUBJECT if known, otherwise empty
    GRASP_FAILED = auto()  # SUBJECT was not in the hand after three tries
    DROPPED = auto()  # SUBJECT fell from the hand, or did not stay where it was put
    STUCK = auto()  # the wheels or a joint did not follow their commands
    SENSORS_STALE = auto()  # the scan, joint states, odometry or the robot's pose stopped arriving
    LINK_LOST = auto()  # the heartbeat of dialogue, the watchdog or motion itself lapsed
    FAULT = auto()  # an error in the program; `detail` has it


class Refusal(Exception):
    """A plug-in or an action server may give a cause of its own."""

    def __init__(self, cause: Cause | str, subject: str = "", detail: str = "") -> None:
        super().__init__(f"{cause} {subject} {detail}".strip())
        self.cause, self.subject, self.detail = cause, subject, detail
