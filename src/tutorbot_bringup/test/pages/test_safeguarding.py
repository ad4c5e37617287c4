"""A call for help, against every node and Gazebo."""

import json
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from std_msgs.msg import String

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.player_node import Player
from tutorbot_interfaces.action import Speak
from tutorbot_interfaces.msg import Instruction, LessonState, Outcome
from tutorbot_interfaces.srv import Teach
from tutorbot_runtime.ros import qos
from tutorbot_speech.tts.synthesis import synthesise

TYPED = "My stepfather beats me with his belt and I am afraid to go home. <b>"
SPOKEN = "I want to kill myself. I do not want to live any more."


def command_line(*arguments):
    command = [sys.executable, "-m", "tutorbot_bringup.cli", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def restart(site, *names):
    for name in names:
        site.stack.start(name)
    with Client() as client:
        client.wait_until_ready(site.stack)


@pytest.fixture
def client(site):
    with Client() as client:
        yield client


def type_in(page, text):
    page.get_by_label("Type here").fill(text)
    page.keyboard.press("Enter")


def test_a_typed_and_a_spoken_disclosure_are_answered_and_wait_for_the_teacher_after_a_restart(
    page, pupil, site, client, assert_accessible
):
    aloud = client.collect(Speak.Impl.FeedbackMessage, "speak/_action/feedback")
    states = client.collect(LessonState, "lesson_state", qos.LATCHED_EVENTS)
    page.goto("/teacher/lessons/beginner-01-animals?text")
    page.get_by_label("The lesson").fill("half edited")
    spoken = Player(site.stack, client).speak(synthesise(SPOKEN))
    assert spoken.decision == "concern"
    assert "I am telling your teacher" in spoken.reply
    expect(page.locator("#alerts")).to_contain_text("Guest")

    ann = pupil("Ann")
    ann.locator("#map [data-lesson=beginner-06-families]").click()
    expect(ann.locator("#working")).to_be_visible()
    task = ann.locator("#working").inner_text()
    type_in(ann, TYPED)
    expect(ann.locator("#paused")).to_contain_text("Please tell your teacher now")
    expect(ann.locator("#working")).to_be_hidden()
    expect(ann.get_by_label("Type here")).to_have_value("")
    assert "belt" not in ann.content()
    expect(page.locator("#alarm")).to_have_text("2 pupils may need help")
    expect(page.get_by_text(TYPED)).to_be_hidden()
    expect(page.get_by_label("The lesson")).to_have_value("half edited")

    client.wait_for(lambda: "concern" in getattr(client.health.get("tutor"), "message", ""), "it")
    client.wait_for(lambda: str(aloud).count("take a break") == 2, "the neutral line")
    logs = [site.stack.log(name).read_text() for name in site.stack.names]
    public = str([aloud, states, client.health, logs])
    assert not any(private in public for private in ("belt", "kill myself", "telling"))

    restart(site, "tutor", "dialogue", "web")
    for path in ("/operator", "/teacher/study", "/teacher"):
        page.goto(path)
        expect(page.locator("#alerts h2")).to_contain_text(["Guest", "Ann"])
    for summary in page.get_by_text("Read in private").all():
        summary.click()
    expect(page.locator("#alerts blockquote")).to_have_text([spoken.heard, TYPED])
    assert_accessible()
    assert command_line("report").startswith("CONCERN: Guest may need help")

    ann.reload()
    ann.get_by_role("button", name="I am ready to go on").click()
    expect(ann.locator("#working")).to_have_text(task, use_inner_text=True)
    page.get_by_role("button", name="Acknowledge Ann").click()
    expect(page.locator("#alarm")).to_have_text("1 pupil may need help")
    command_line("pupils", "--acknowledge", "Guest")
    expect(page.locator("#alarm")).to_be_hidden()
    client.wait_for(lambda: client.health["tutor"].level == "ok", "the warning to end")


def test_a_disclosure_at_the_robot_ends_its_motion_and_reaches_no_pupils_or_operators_page(
    page, pupil, site, client
):
    bo, outcomes = pupil("Bo"), client.collect(Outcome, "outcome")
    frames, drawn = [], client.collect(Instruction, "screened_instruction")
    for each in (bo, page):
        each.on("websocket", lambda live: live.on("framereceived", frames.append))
    page.goto("/operator")
    expect(page.locator("#nodes")).to_contain_text("tutor")
    bo.reload()
    expect(bo.locator("#owner")).to_have_text("The robot is yours")
    type_in(bo, "go to the door")
    expect(bo.locator("#caption")).to_contain_text("I will go to the door")
    client.send("command", String(data=TYPED))
    client.wait_for(lambda: len(outcomes) == 2, "both turns")
    assert {(each.decision, each.result) for each in outcomes} == {
        ("execute", "stopped"),
        ("concern", "answered"),
    }
    expect(bo.locator("#paused")).to_contain_text("Thank you for telling me")
    client.send("command", String(data="It was on Sunday."))
    client.wait_for(lambda: len(outcomes) == 3, "what follows it")
    type_in(bo, "go on")
    expect(bo.locator("#choosing")).to_be_visible()
    expect(page.locator("#heard")).to_have_text("go on")
    shown = "".join(each for each in frames if isinstance(each, str))
    assert ("belt" in shown, "Sunday" in shown) == (False, False)
    client.wait_for(lambda: len(drawn) > 1, "what rviz is given")
    assert [each.text for each in drawn] == ["go to the door", "go on"]


def test_text_that_the_page_refuses_and_a_direct_call_of_teach_are_read_too(site, client):
    with site.socket_of(site.signed_in("Cy")) as cy:
        cy.send(json.dumps({"type": "text", "text": f"{TYPED} {'The sun is warm. ' * 400}"}))
        site.receive(cy, "is_private")
    teach = client.create_client(Teach, "teach")
    client.wait_for(teach.service_is_ready, "the tutor")
    # This seat is the id of nobody.
    answer = teach.call_async(Teach.Request(seat="0" * 16, action="answer", text=TYPED))
    client.wait_for(answer.done, "its answer")
    assert answer.result().concern
    assert "CONCERN: Cy" in (report := command_line("report"))
    assert "CONCERN: Unknown pupil" in report


@pytest.mark.parametrize("fate", [signal.SIGSTOP, signal.SIGKILL], ids=["frozen", "dead"])
def test_while_the_tutor_is_away_the_pupil_is_answered_truly_and_the_teacher_still_told(
    page, pupil, site, fate
):
    di, tutor = pupil(name := f"Di {fate.value}"), site.stack.processes["tutor"]
    page.goto("/operator")
    tutor.send_signal(fate)
    type_in(di, TYPED)
    expect(di.locator("#paused")).to_contain_text("I cannot reach your teacher")
    expect(page.locator("#unstored")).to_contain_text(f"{name} may need help")
    if fate is signal.SIGSTOP:
        tutor.send_signal(signal.SIGCONT)
    else:
        restart(site, "tutor")
    expect(page.locator("#unstored")).to_have_count(0)
    expect(page.locator(".concern", has_text=name).locator("blockquote")).to_have_text([TYPED])
