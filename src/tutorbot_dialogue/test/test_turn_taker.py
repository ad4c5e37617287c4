import time

import pytest

from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_dialogue.turn_taker import MAX_AGE_S, MAX_OPEN_TURNS, Lesson, Speech, Taught
from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.steps import Step

WAVE = [Step("gesture", {"name": "wave"})]


def test_a_turn_ends_only_when_its_motion_has(take, robot):
    take("go to the door")
    assert (robot.said, robot.finished) == (["OK. I will go to the door."], [])
    robot.performing[0]("", "")
    assert robot.finished == ["done"]


def test_a_failure_is_explained_in_the_speakers_language(take, robot):
    take("拿起红色方块")
    robot.performing[0]("out_of_reach", "red_cube")
    assert (robot.said[-1], robot.finished) == ("对不起，我够不着红色方块。", ["failed"])


def test_a_command_begun_before_a_stop_is_dropped(take, turns, robot):
    turns.stop(time.time())
    take("go to the door", ago_s=2)
    assert (robot.performing, robot.said, robot.finished) == ([], [], ["stopped"])
    take("go to the door")
    assert len(robot.performing) == 1


def test_commands_are_obeyed_when_the_clock_is_set_back_after_a_stop(take, turns, robot):
    turns.stop(time.time() + 3600)
    take("go to the door")
    assert len(robot.performing) == 1
    turns.stop(time.time())
    take("wave", ago_s=2)
    assert robot.finished == ["stopped"]


def test_the_stop_topic_cancels_the_robots_question(take, turns, robot):
    take("pick up the cube")
    turns.stop(time.time())
    take("the red one")
    assert not robot.performing


def test_a_stopped_turn_says_no_more(take, turns, robot):
    take("start a lesson")
    turns.stop(time.time())
    robot.teaching[0][1](Taught(Speech("Hello!", "en")))
    assert (robot.said, robot.finished) == ([], ["stopped"])


def test_a_reply_that_was_begun_is_recorded_once_and_a_stop_cuts_it_short(take, turns, robot):
    turns.set_awaiting("", True)
    for is_stopped, said in [(False, ["Oh no!", "Oh no! Why?"]), (True, ["Oh no!"])]:
        robot.said.clear()
        take("I lost my bag")
        [turn] = turns.open
        turns.begin_reply(turn, "Oh no!")
        if is_stopped:
            turns.stop(time.time())
        robot.teaching[-1][1](Taught(Speech("Oh no! Why?", "en")))
        assert (robot.said, turn.replies) == (said, said[-1:])


def test_a_sentence_sent_right_after_start_is_an_answer(take, turns, robot):
    take("start a lesson")
    take("open the drawer")
    turns.set_awaiting("", True)
    robot.teaching[0][1](Taught(Speech("Hello!", "en")))
    assert [lesson.action for lesson, _ in robot.teaching] == ["start", "answer"]
    assert not robot.performing


def test_without_the_tutor_an_answer_moves_nothing_until_the_lesson_is_ended(take, turns, robot):
    turns.set_awaiting("", True)
    for text in ("I like cats", "open the drawer", "end the lesson"):
        take(text)
        robot.teaching[-1][1](None)
    assert robot.said == ["Sorry, I cannot teach at the moment."] * 3
    assert not robot.performing
    take("wave")
    assert len(robot.performing) == 1


def test_an_instruction_in_a_lesson_is_obeyed_and_then_reported(take, turns, robot):
    turns.set_awaiting("", True, instruction=True)
    take("please wave")
    assert not robot.teaching
    robot.performing[0]("", "")
    assert robot.teaching[0][0] == Lesson("instructed", WAVE)


def test_the_tutor_hears_how_its_own_steps_ended(take, turns, robot):
    turns.set_awaiting("", True)
    take("I like cats")
    robot.teaching[0][1](Taught(Speech("Watch me!", "en"), WAVE))
    robot.performing[0]("blocked", "")
    assert robot.teaching[1][0] == Lesson("performed", WAVE, "blocked")


def test_after_a_stop_the_tutor_does_not_set_the_robot_off(take, turns, robot):
    turns.set_awaiting("", True)
    take("I like cats")
    turns.stop(time.time())
    robot.teaching[0][1](Taught(Speech("Watch me!", "en"), WAVE))
    assert robot.teaching[1][0] == Lesson("performed", WAVE, "stopped")
    robot.teaching[1][1](Taught(Speech("What is this?", "en")))
    assert (robot.performing, robot.said, robot.finished) == ([], [], ["stopped"])


@pytest.mark.parametrize(
    ("why", "result", "words"),
    [
        ("", "stopped", "I have stopped."),
        ("fault", "cancelled", "Sorry, something went wrong, so I have stopped."),
        ("", "fault", "Sorry, something went wrong, so I have stopped."),
    ],
)
def test_the_robot_says_once_why_it_has_halted(take, turns, robot, why, result, words):
    take("go to the door")
    take("wave")
    turns.stop(time.time(), why)
    for performed in robot.performing:
        performed(result, "")
    assert (robot.said[2:], robot.finished) == ([words], ["stopped"] * 2)


def test_a_copy_of_the_phrases_from_before_a_cause_was_added_has_its_words(tmp_path):
    default = default_config_file("phrases.yaml").read_text()
    (own := tmp_path / "phrases.yaml").write_text(default.replace("  stopped:", "  unused:"))
    assert Phrasebook.load(own).failures["stopped"]["en"] == "I have stopped."


def test_a_stale_yes_moves_nothing_but_a_stale_answer_is_marked(take, turns, robot):
    take("pick up the cube")
    take("the red one", ago_s=MAX_AGE_S + 1)
    assert (robot.performing, robot.finished[-1]) == ([], "failed")
    turns.set_awaiting("", True)
    take("I like cats", ago_s=MAX_AGE_S + 1)
    assert robot.teaching[0][0].action == "answer"


def test_in_a_lesson_wait_for_me_is_an_answer_unless_the_robot_moves(take, turns, robot):
    turns.set_awaiting("ann", True)
    take("Wait for me.", seat="ann")
    assert (robot.teaching[0][0].action, robot.halts) == ("answer", 0)
    robot.is_driving = True
    take("Wait for me.", seat="ann")
    assert robot.halts == 1


def test_a_correction_halts_the_robot_at_its_first_word_and_is_read_with_its_command(
    take, turns, robot
):
    take("Go to the door.", ago_s=3, length_s=1)
    take("No,", ago_s=1, by=turns.glimpse)
    assert (robot.cancelled, robot.rephrased) == ([""], [])
    robot.performing[0]("cancelled", "")
    take("No, the window.", ago_s=1, length_s=1)
    assert robot.rephrased == ["Go to the door. No, the window."]
    assert (robot.said[1:], robot.finished) == ([], ["stopped", "answered"])


@pytest.mark.parametrize(("ago_s", "seat"), [(0, ""), (1, "ann")], ids=["late", "another seat"])
def test_only_a_prompt_no_from_the_same_speaker_is_a_correction(take, robot, ago_s, seat):
    take("Go to the door.", ago_s=3, length_s=1)
    take("No, the window.", seat, ago_s)
    assert robot.cancelled == robot.rephrased == []


def test_an_operator_stops_the_robot_in_a_lesson_but_never_answers(take, turns, robot):
    turns.set_awaiting("", True, instruction=True)
    turns.set_learner("", "en", is_paused=True)
    take("wave", is_command_only=True)
    assert robot.teaching == robot.performing == robot.confiding == []
    take("Wait for me.", is_command_only=True)
    assert robot.halts == 1


def test_the_robot_passes_to_whoever_is_there_until_it_is_given_or_taken_back(turns, robot):
    holders = []
    for seat, is_offer in [("ann", True), ("bo", False), ("cy", True), ("", False), ("cy", True)]:
        turns.give_robot(seat, unless_assigned=is_offer)
        holders.append(robot.seating.robot_seat)
    assert holders == ["ann", "bo", "bo", "", ""]


def test_a_seat_that_loses_the_robot_is_told_why_it_has_halted(take, turns, robot):
    turns.give_robot("ann")
    take("go to the door", seat="ann")
    turns.give_robot("bo")
    robot.performing[0]("cancelled", "")
    assert robot.said[-1] == "Someone else has the robot now."


def test_nobody_is_marked_on_a_question_that_a_stop_kept_from_them(take, turns, robot):
    turns.set_awaiting("", True)
    take("I like cats")
    turns.stop(time.time())
    turns.set_awaiting("", True, task="Why?")
    for text in ("hello?", "because they are soft"):
        robot.teaching[-1][1](Taught(Speech("Why?", "en")))
        take(text)
    assert [lesson.action for lesson, _ in robot.teaching] == ["answer", "repeat", "answer"]


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_motion_that_ends_late_is_not_marked_against_the_next_task(
    take, turns, robot, is_answered
):
    turns.set_awaiting("", True, True, "Tell me to go to the door.")
    take("go to the door")
    take("skip")
    if is_answered:
        turns.set_awaiting("", True, True, "Tell me to wave.")
        robot.teaching[0][1](Taught(Speech("Tell me to wave.", "en")))
    robot.performing[0]("", "")
    assert [lesson.action for lesson, _ in robot.teaching] == ["skip"]


def test_a_stop_leaves_the_rest_of_the_class_at_work(take, turns, robot):
    turns.set_awaiting("desk-2", True)
    take("I like cats", seat="desk-2")
    turns.stop(time.time())
    robot.teaching[0][1](Taught(Speech("Why?", "en")))
    assert (robot.said, robot.finished) == (["Why?"], ["answered"])


def test_seats_neither_move_the_robot_nor_answer_for_each_other(take, robot):
    take("wave", seat="desk-2")
    assert robot.said == ["Someone else has the robot now."]
    take("pick up the cube", seat="desk-2")
    take("the red one")
    assert not robot.performing


def test_nothing_is_promised_without_a_motion_node(take, robot):
    robot.has_motion = False
    take("wave")
    assert (robot.said, robot.finished) == (["Sorry, I cannot move at the moment."], ["failed"])


def test_outside_a_lesson_repeat_says_the_last_reply_again(take, robot):
    take("pick up the cube")
    take("say that again")
    assert robot.said == ["The red cube or the blue one?"] * 2
    take("the red one")
    assert len(robot.performing) == 1


def test_a_flood_is_bounded_and_stop_still_gets_through(take, robot):
    for _ in range(MAX_OPEN_TURNS + 5):
        take("wave")
    assert (len(robot.performing), robot.finished) == (MAX_OPEN_TURNS, ["failed"] * 5)
    take("stop")
    assert robot.finished[-1] == "stopped"
