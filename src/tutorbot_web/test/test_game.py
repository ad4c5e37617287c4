import asyncio
import json
from unittest.mock import AsyncMock, Mock

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_web.game import Game
from tutorbot_web.hub import OPERATOR, Hub
from tutorbot_web.stack import Stack

NAMES = ("wave", "clap", "nod", "bow")


@pytest.fixture
def stack():
    steps = [[{"intent": "gesture", "slots": {"name": name}}] for name in NAMES]
    gestures = [{"text": n, "picture": "", "steps": s} for n, s in zip(NAMES, steps, strict=True)]
    return Mock(Stack, records=AsyncMock(return_value=gestures))


@pytest.fixture
def hub():
    return Hub(lambda _: None, is_shared=True)


@pytest.fixture
def game(hub, stack):
    asyncio.run((game := Game(hub, stack)).begin())
    return game


def latest(outbox):
    return [json.loads(outbox.get_nowait()) for _ in range(outbox.qsize())][-1]


def watch(game, stack, result="done"):
    """Gives the gesture that the robot was asked for."""
    game.move("next")
    turn, [step] = stack.perform.call_args.args
    game.note_outcome(turn, result, "", "")
    return step.slots["name"]


def test_each_tablet_counts_once_and_learns_the_answer_only_when_it_is_shown(game, hub, stack):
    with hub.connected("ann") as ann, hub.connected(OPERATOR) as projector:
        done = watch(game, stack)
        asked = latest(ann)
        right = [each["text"] for each in asked["choices"]].index(done)
        assert (asked["right"], "steps" in str(asked)) == (None, False)
        for seat, choice in [("ann", (right + 1) % 3), ("ann", right), ("ann", right), ("bo", 7)]:
            game.answer(seat, choice)
        for _ in range(2):
            game.move("reveal")
            game.answer("late", right)
        shown = latest(projector)
        assert (shown["score"], shown["answered"], latest(ann)["right"]) == (1, 1, right)


def test_every_gesture_comes_before_any_comes_again(game, stack):
    done = []
    for _ in NAMES:
        done.append(watch(game, stack))
        game.move("reveal")
    assert sorted(done) == sorted(NAMES)


def test_after_a_stop_nothing_is_asked_and_nothing_moves_until_the_teacher_says(game, stack):
    watch(game, stack, "stopped")
    game.move("again")
    assert (game.phase, stack.perform.call_count) == ("ready", 1)


def test_the_robot_is_borrowed_and_given_back_and_a_second_game_is_refused(hub, stack):
    stack.give_robot.side_effect = lambda seat: hub.show_seating(seat, True)
    hub.show_seating("ann", True)
    asyncio.run((game := Game(hub, stack)).begin())
    assert hub.robot_seat == ""
    with pytest.raises(UserError, match="another page"):
        asyncio.run(game.begin())
    asyncio.run(game.end())
    assert hub.robot_seat == "ann"
