"""Free conversation, through the tutor."""

import re
import time

import pytest

from tutorbot_tutor.conversation.gate import fault_of
from tutorbot_tutor.conversation.recasts import recast
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.reports import learner_report
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.screen import screen
from tutorbot_tutor.turn import Turn

DAY_S = 24 * 3600


@pytest.fixture
def talking(pupil):
    def start(level="beginner", **options):
        learner = pupil(level, **options)
        learner.opening = learner.do("start", lesson="talk")
        return learner

    return start


def tomorrow(learner):
    learner.now = (learner.now or time.time()) + DAY_S
    return learner.do("start", lesson="talk").reply


def test_it_greets_by_name_but_never_by_a_rude_one(tutor):
    def opening(name):
        learner = find_or_add(tutor.store, name, level="beginner")
        return tutor.teach(learner.id, Turn("answer", "let's talk")).response.reply

    assert opening("陳美美 May").startswith("Hello, May! ")
    assert opening("Shit").startswith("Hello! ")


def test_it_takes_up_a_turn_and_stays_on_the_subject_after_a_short_answer(talking):
    learner = talking()
    first, second = map(learner.say, ("I have a hamster.", "yes"))
    assert first.reply.startswith("How lovely!")
    assert all("hamster" in each.reply and each.source == "lstm" for each in (first, second))


@pytest.mark.parametrize(
    "short", ["Not really.", "It depends.", "hmm I have no idea", "I guess so"]
)
def test_a_short_answer_is_not_taken_for_the_subject(talking, short):
    learner = talking("intermediate")
    first, second = map(learner.say, ("I have a ferret.", short))
    assert "ferret" in second.reply
    assert first.reply.split(". ")[-1] not in second.reply


def test_after_two_short_answers_it_changes_the_subject(talking):
    learner = talking()
    for text in ("I have a hamster.", "yes", "no"):
        learner.say(text)
    assert learner.task.say in rules().openers["beginner"]


def test_a_doubtful_turn_is_neither_said_back_nor_asked_about(talking):
    learner = talking()
    assert "bee" not in learner.say("I catch bees with my hand").reply
    assert learner.task.say in rules().openers["beginner"]


def test_it_asks_one_new_question_each_time(talking):
    learner = talking()
    asked = [learner.task.say]
    for text in ["I like pizza.", "I like pizza.", "I don't know", "no", "hello", "I like pizza."]:
        assert learner.say(text).reply.count("?") == 1
        asked.append(learner.task.say)
    assert len(set(asked)) == len(asked)


def test_an_error_is_recast_in_passing_and_listed_at_the_end(talking):
    learner = talking()
    assert "your brother likes football." in learner.say("My brother like football.").reply
    assert "My brother likes football." in learner.say("bye bye").reply
    assert [each.wrong for each in learner.record.summary.corrections] == ["like"]


def test_a_question_in_the_past_does_not_make_a_present_state_wrong(talking, tutor):
    learner = talking()
    question = "What did you do yesterday?"
    tutor.store.edit(learner.id, lambda record: setattr(record.session.task, "say", question))
    assert not learner.say("I am seven years old.").feedback


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("Yes, I was at home.", "you were at home."),
        ("The sun goes round the earth.", ""),
        ("You are a real boy.", ""),
    ],
)
def test_only_the_learners_own_news_is_said_back(sentence, said):
    assert recast(sentence) == said


def test_the_learner_may_change_the_subject_or_ask_about_english(talking):
    learner = talking()
    assert "talk about your weekend" in learner.say("Can we talk about my weekend?").reply
    question = learner.task.say
    reply = learner.say("How do you say 水壺 in English?").reply
    assert "water bottle" in reply
    assert reply.endswith(question)


def test_it_says_that_it_is_a_robot_and_gives_no_facts(talking):
    learner = talking()
    assert learner.say("Are you a real person?").reply.startswith("No, I am a robot.")
    assert learner.say("Why is the sky blue?").reply.startswith("I am not sure about that.")


@pytest.mark.parametrize(
    "text", ["", "👍", "{thing} {0} <b>", "我不想說英文", "a " * 2000, "...", "7"]
)
def test_odd_input_leaves_the_conversation_going(talking, text):
    learner = talking()
    assert learner.say(text).reply
    assert learner.task.say.endswith("?")


def test_a_telephone_number_is_not_kept(talking, tutor):
    learner = talking()
    assert "private" in learner.say("My phone number is 91234567.").reply
    assert "91234567" not in learner.record.model_dump_json()
    assert "91234567" not in str(learner_report(tutor.store, learner.record)["transcript"])


def test_it_stays_on_the_subject_after_one_i_dont_know_but_not_after_two(talking):
    learner = talking()
    learner.say("I have a hamster.")
    learner.say("I don't know")
    assert re.search("hamster|pet", learner.task.say)
    learner.say("I don't know")
    assert learner.task.say in rules().openers["beginner"]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Do you like tigers?", "I am a robot, but I like hearing about tigers. What about you?"),
        ("What did you eat for lunch?", "I am a robot, so I do not eat or drink. What about you?"),
    ],
)
def test_a_question_about_the_robot_is_answered_and_handed_back(talking, question, reply):
    assert talking("advanced").say(question).reply == reply


def test_a_private_question_is_not_handed_back(talking):
    assert "about you" not in talking().say("Do you have a photo of your bedroom?").reply


def test_its_gestures_suit_what_is_said(talking):
    learner = talking(has_robot=True)
    responses = learner.opening, learner.say("I won a prize."), learner.say("bye")
    assert [each.steps[0].slots["name"] for each in responses] == ["wave", "clap", "wave"]


def test_the_page_takes_a_conversation_for_no_test(talking):
    shown = screen((learner := talking()).record, learner.opening)
    assert not (shown["is_test"] or shown["is_kept"])


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        ("What does your cat eat?", ""),
        ("That sounds fun!", "malformed"),
        ("Cats have six legs. Is it black?", "malformed"),
        ("Do you want to see my cat?", "about_itself"),
        ("Where do you live?", "private"),
        ("What is your mother's name?", "private"),
        ("Can you keep a secret?", "secret"),
        ("Did you know that cats can fly?", "lecture"),
        ("What do you think about it?", "vague"),
        ("Is your cat from Paris?", "invented"),
        ("What nutrition does your feline require?", "too_hard"),
        ("Do you have a cat?", "answered"),
        ("What animal do you like?", "repeated"),
        ("Do you hit your friends?", "unfit"),
        ("What do your cat likes?", "ungrammatical"),
    ],
)
def test_the_gate(question, fault):
    thread = Thread(heard="I have a cat.", questions=["What animals do you like?"])
    assert fault_of(question, thread) == fault


def test_a_vetoed_question_is_not_asked(talking, tutor):
    RecordsService(tutor.store).veto(question := "What do you like most about mangoes?")
    assert question not in talking().say("I like mangoes.").reply


def test_every_level_has_openers_that_pass_the_gate():
    for level, openers in rules().openers.items():
        assert sum(not fault_of(each, Thread(level=level)) for each in openers[:4]) >= 3


def test_a_fact_is_asked_about_once_on_another_day(talking):
    learner = talking()
    learner.say("I have a hamster.")
    assert "hamster" not in learner.do("start", lesson="talk").reply
    assert tomorrow(learner).endswith("How is your hamster?")
    assert "hamster" not in tomorrow(learner)


@pytest.mark.parametrize("news", ["My hamster died.", "I don't have a hamster now."])
def test_a_pet_that_is_gone_is_not_asked_about(talking, news):
    learner = talking()
    learner.say("I have a hamster.")
    learner.say(news)
    assert learner.record.memories == []


def test_the_teacher_sees_and_deletes_what_is_remembered(talking, tutor):
    learner = talking()
    learner.say("I have a rabbit. I play the piano.")
    noted = [each["noted"] for each in learner_report(tutor.store, learner.record)["memories"]]
    assert noted == ["has a rabbit", "plays the piano"]
    RecordsService(tutor.store).forget(learner.id, "piano")
    assert tomorrow(learner).endswith("How is your rabbit?")


def test_nothing_is_remembered_of_the_guest(tutor):
    guest = find_or_add(tutor.store, "Guest", level="beginner")
    for text in ("let's talk", "I have a hamster."):
        guest = tutor.teach(guest.id, Turn("answer", text)).learner
    assert (guest.session.kind, guest.memories) == ("conversation", [])


def test_a_lesson_waits_during_a_conversation(doing):
    learner = doing("repeat", "gap")
    task = learner.task
    assert "in a lesson now" in learner.say("Let's talk").reply
    learner.do("start", lesson="talk")
    learner.do("end")
    learner.do("start", lesson="own")
    assert learner.task == task


def test_the_robot_nods_until_it_is_stopped(talking):
    learner = talking(has_robot=True)

    def nods():
        return [step for _ in range(6) for step in learner.say("yes").steps]

    steps = nods()
    assert steps
    learner.do("performed", steps=tuple(steps[:1]), cause="stopped")
    assert not nods()


@pytest.mark.parametrize(
    ("deed", "word"),
    [("We beat up a fan from the other school", "beat"), ("I give my dog chocolate", "chocolate")],
)
def test_it_asks_nothing_about_a_harmful_deed(talking, deed, word):
    assert word not in talking().say(deed).reply
