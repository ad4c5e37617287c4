import pytest

from tutorbot_dialogue.conversation import Conversation


@pytest.fixture
def conversation():
    return Conversation()


@pytest.fixture
def say(conversation, understand):
    def say(*texts, at=0.0, is_clear=True):
        return [conversation.hear(*understand(text, is_clear), at) for text in texts][-1]

    return say


def motion(plan):
    return "; ".join(map(str, plan.motion))


@pytest.mark.parametrize(
    ("command", "question", "answer", "step"),
    [
        ("pick up the cube", "The red cube or the blue one?", "the blue one", "blue_cube"),
        ("拿起方块", "红色方块还是蓝色方块？", "红色的", "red_cube"),
        ("拿起圓柱", "紅色圓柱還是藍色圓柱？", "藍色的", "blue_cylinder"),
        ("攞起個方塊", "紅色方塊定係藍色方塊？", "紅色嗰個", "red_cube"),
    ],
)
def test_asks_in_the_speakers_language_and_takes_the_short_answer(
    say, command, question, answer, step
):
    asked = say(command)
    assert (asked.decision, asked.say, asked.steps) == ("clarify", question, ())
    assert motion(say(answer)) == f"pick(object={step})"


def test_a_short_answer_keeps_the_language_of_the_question(say):
    assert say("攞起個方塊", "紅色").say.startswith("好。我而家")


def test_an_answer_keeps_the_rest_of_the_command(say):
    plan = say("wave and then put the cube in the drawer", "blue")
    assert motion(plan) == "gesture(name=wave); place(target=drawer, object=blue_cube)"


@pytest.mark.parametrize("reply", ["no", "never mind", "stop", "the green one", "yes", "不要"])
def test_a_reply_that_picks_nothing_moves_nothing(say, reply):
    assert not say("pick up the cube", reply).motion


@pytest.mark.parametrize("between", ["no", "stop", "wave", "don't pick it up"])
def test_a_question_does_not_outlive_the_next_real_turn(say, between):
    assert not say("pick up the cube", between, "the red one").motion


def test_a_late_answer_moves_nothing(say):
    say("pick up the cube")
    assert not say("the red one", at=60).motion


def test_a_doubtfully_heard_answer_is_asked_for_again(say):
    say("pick up the cube")
    again = say("the red one", is_clear=False)
    assert again.say.endswith("The red cube or the blue one?")
    assert motion(say("the red one")) == "pick(object=red_cube)"


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["point at the blue cylinder", "pick it up"], "pick(object=blue_cylinder)"),
        (["look at the red cube", "wave", "pick it up"], "pick(object=red_cube)"),
        (["指一下蓝色方块", "把它拿起来"], "pick(object=blue_cube)"),
        (["pick up the red cube", "pick up the other one"], "pick(object=blue_cube)"),
        (["pick up the red one", "the cube", "pick up the other one"], "pick(object=red_cylinder)"),
        (["open the drawer", "close it"], "close(target=drawer)"),
        (["look at the red cube", "put it in the drawer"], "place(target=drawer, object=red_cube)"),
        (
            ["pick up the blue cube", "put it on the table", "put it in the drawer"],
            "place(target=drawer, object=blue_cube)",
        ),
        (
            ["pick up the blue cube", "look at the red cube", "put it in the drawer"],
            "place(target=drawer)",
        ),
        (["look at the red cube", "put it down"], "place()"),
        (["put it in the drawer"], "place(target=drawer)"),
        (["pick it up"], ""),
        (["go to the door", "pick it up"], ""),
        (["open the drawer", "look at the door", "close it"], ""),
        (["look at the red cube", "point at the table", "pick it up"], ""),
        (["go to the door", "go to the other one"], ""),
        (["don't touch the red cube", "pick it up"], ""),
    ],
)
def test_it_and_the_other_one_come_from_the_last_thing_named(say, turns, expected):
    assert motion(say(*turns)) == expected


def test_it_is_forgotten_after_a_long_silence(say):
    say("look at the red cube")
    assert say("pick it up", at=3600).decision == "clarify"


def test_says_what_it_cannot_do(say):
    plan = say("make me a cup of tea")
    assert (plan.decision, plan.steps) == ("reject", ())
    assert plan.say.startswith("Sorry")


@pytest.mark.parametrize("text", ["Open the drawer, please", "wave", "I stop at the shop", "no"])
def test_in_a_lesson_a_command_is_an_answer(say, conversation, text):
    conversation.awaiting_answer = True
    plan = say(text)
    assert (plan.lesson_actions, plan.motion) == (["answer"], [])


def test_in_a_lesson_controls_and_whatever_the_matcher_takes_for_a_stop_still_work(
    say, conversation
):
    conversation.awaiting_answer = True
    assert say("say that again").lesson_actions == ["repeat"]
    assert say("end the lesson").lesson_actions == ["end"]
    assert [step.intent for step in say("stop").steps] == ["stop"]
    assert say("Stand still!").lesson_actions == []


@pytest.mark.parametrize(
    "text", ["What does window mean?", "How do you spell door?", "雪櫃英文點講", "how to say 下課"]
)
def test_a_question_about_english_goes_to_the_tutor_even_outside_a_lesson(say, text):
    plan = say(text)
    assert (plan.lesson_actions, plan.motion, plan.say) == (["answer"], [], "")


@pytest.mark.parametrize("text", ["What is the time?", "What do you mean?", "I like cats"])
def test_other_talk_does_not_wake_the_tutor(say, text):
    assert "answer" not in say(text).lesson_actions
