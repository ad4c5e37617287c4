"""The learner's page, against every node and Gazebo."""

import json
import math
import signal
import time
from contextlib import ExitStack

import pytest
import yaml
from playwright.sync_api import expect
from std_msgs.msg import Empty

from tutorbot_bringup.client_node import Client
from tutorbot_gazebo.world_view import WorldView
from tutorbot_interfaces.action import Perform
from tutorbot_interfaces.msg import Outcome
from tutorbot_tutor import course
from tutorbot_tutor.records.store import Store
from tutorbot_web.live import MAX_CONNECTIONS


def enter(page, name):
    page.goto("/")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Begin").click()
    expect(page.locator("#choosing")).to_be_visible()


def start(page, lesson):
    page.locator(f"#map [data-lesson={lesson}]").click()
    expect(page.locator("#working")).to_be_visible()


def type_in(page, text):
    page.get_by_label("Type here").fill(text)
    page.keyboard.press("Enter")


def sent_by(page):
    """A list that grows with the messages that the page sends."""
    sent = []
    page.on("websocket", lambda live: live.on("framesent", sent.append))
    return sent


def wait_for(page, condition):
    """Playwright delivers a page's events only while it is being called."""
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(50)


def skip(page):
    """Returns once the next task is shown."""
    done = page.locator("#progress").get_attribute("value")
    page.get_by_role("button", name="Skip").click()
    expect(page.locator("#progress")).not_to_have_attribute("value", done)
    expect(page.locator("#feedback")).to_be_hidden()


def end(page):
    page.get_by_role("button", name="End", exact=True).click()
    page.get_by_role("button", name="End now").click()


def task_of(name):
    return (session := Store().named(name).session) and session.task


def drawn_at(page):
    return page.wait_for_function("() => view.dataset.robot").json_value().split(",")


def test_a_typed_lesson_is_corrected_survives_a_reload_and_ends_in_a_summary(
    page, assert_accessible
):
    enter(page, "<b>Ann</b>")
    expect(page.locator("h1:visible")).to_have_text("Hello, <b>Ann</b>!")
    assert_accessible()
    start(page, "beginner-06-families")
    while page.locator("#instruction").inner_text() != "Let's talk":
        skip(page)
    answered = page.locator("#sentence").inner_text()
    type_in(page, "My brother like football.")
    expect(page.locator("#recap del")).to_have_text("like")
    expect(page.locator("#recap ins")).to_have_text("likes")
    expect(page.locator("#recap")).to_contain_text(answered)
    expect(page.locator("#sentence")).to_have_text("My brother likes football.")
    assert_accessible()
    type_in(page, "My brother likes football.")
    expect(page.locator("#instruction")).to_have_text("Let's talk")
    question = page.locator("#sentence").inner_text()
    page.reload()
    expect(page.locator("#sentence")).to_have_text(question)
    end(page)
    expect(page.locator("#summary")).to_contain_text("football")
    assert_accessible()
    page.reload()
    expect(page.locator("#summary")).to_contain_text("football")
    page.get_by_role("link", name="More lessons").click()
    expect(page.locator("#choosing")).to_be_visible()


def test_a_new_child_gets_to_the_end_by_pictures_and_sound_on_a_phone(
    page, site, assert_accessible
):
    def tap(picture):
        page.locator("#choices button:enabled", has_text=picture).click()

    moving = site.client.collect(Perform.Impl.FeedbackMessage, "perform/_action/feedback")
    page.set_viewport_size({"width": 375, "height": 667})
    page.add_init_script("navigator.audioSession = {type: 'auto'}")
    page.clock.install()
    enter(page, "Pip")
    assert page.evaluate("() => navigator.audioSession.type") == "playback"
    page.locator(".next .tile", has_text="🐱").click()
    expect(page.locator("#working")).to_be_visible()
    missed = task_of("Pip")
    [right] = [each for each in missed.choices if each.text in missed.answers]
    wrong = next(each for each in missed.choices if each != right)
    tap(wrong.picture)
    expect(page.locator("#feedback")).to_have_text("Not quite.")
    expect(page.get_by_role("button", name="Skip")).to_be_enabled()
    page.clock.pause_at(page.evaluate("() => Date.now()") / 1000 + 2)
    tap(wrong.picture)
    expect(page.locator("#feedback")).to_have_text(f"The answer: {right.text}")
    expect(page.locator("#cue")).to_have_text(right.text)
    expect(page.locator("#choices .answer")).to_have_text(right.picture)
    page.clock.resume()
    while task := task_of("Pip"):
        expect(page.locator("#caption")).to_contain_text(task.say)
        expect(page.locator("#feedback")).to_be_hidden()
        parts = [
            page.locator(each).bounding_box() for each in ("#caption", "#working", "#answering")
        ]
        edges = [edge for each in parts for edge in (each["y"], each["y"] + each["height"])]
        assert [*edges, 667] == sorted([*edges, 667])
        done = page.locator("#progress").get_attribute("value")
        tap(next(each.picture for each in task.choices if each.text in task.answers))
        expect(page.locator("#progress")).not_to_have_attribute("value", done)
    expect(page.locator("#summary")).to_contain_text("15 of 16")
    expect(page.locator("#practise_again")).to_have_text(right.picture + right.text)
    expect(page.locator("#summary .stars.new")).to_have_text("★★☆")
    expect(page.get_by_role("link", name="More lessons")).to_be_in_viewport(ratio=1)
    assert_accessible()
    site.client.wait_for(lambda: moving, "the robot's clap")
    page.get_by_role("link", name="More lessons").click()
    expect(page.locator("#map [data-lesson=beginner-01-animals] .stars")).to_have_text("★★☆")


def test_end_asks_first_and_an_exam_goes_on_where_it_was_left(page):
    enter(page, "Eve")
    (exam := page.locator("[data-lesson=exam-01-places]")).click()
    expect(page.locator("#working")).to_be_visible()
    type_in(page, "I live in a small flat near the sea.")
    expect(page.locator("#progress")).to_have_attribute("value", "1")
    page.get_by_role("button", name="End", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("Your answers are kept")
    page.get_by_role("button", name="Keep going").click()
    end(page)
    exam.click()
    expect(page.locator("#working")).to_be_visible()
    expect(page.locator("#progress")).to_have_attribute("value", "1")


def test_a_reload_while_the_robot_moves_loses_neither_the_command_nor_the_task(page):
    lesson = yaml.safe_load(course.source("beginner-06-families"))
    course.save("watching", yaml.safe_dump(lesson | {"activities": ["did", "instruct"]}))
    enter(page, "Wyn")
    expect(page.locator("#owner")).to_have_text("The robot is yours")
    type_in(page, "clap, and then wave")
    expect(page.locator("#caption")).to_contain_text("I will clap")
    page.reload()
    expect(page.locator("#caption")).to_have_text("Done! What next?")
    start(page, "watching")
    page.reload()
    wait_for(page, lambda: not task_of("Wyn").is_performing)
    assert task_of("Wyn").kind == "did"
    skip(page)
    expect(page.locator("#instruction")).to_have_text("Tell the robot")


def test_what_the_robot_holds_is_seen_when_it_turns_its_back(page):
    def stage(live):
        server = live.connect_to_server()
        server.on_message(lambda message: '"world"' in str(message) or live.send(message))
        at_the_drawer = [1.6, 1.03, 0, 0, 0, 0.707, 0.707]
        moved = {"poses/tutorbot": at_the_drawer, "poses/red_cube": [1.6, 1.35, 0.65, 0, 0, 0, 1]}
        live.send(json.dumps({"type": "world", "moved": moved}))
        sockets.append(live)

    sockets = []
    page.route_web_socket("**/live?*", stage)
    enter(page, "Val")
    drawn_at(page)
    before = page.evaluate("() => view.toDataURL()")
    # Behind the robot's body, so small a change would change no pixel.
    lifted = {"poses/red_cube": [1.6, 1.35, 0.67, 0, 0, 0, 1]}
    sockets[0].send(json.dumps({"type": "world", "moved": lifted}))
    page.wait_for_function("(before) => view.toDataURL() != before", arg=before)


def test_a_double_tap_answers_one_task(page):
    sent = sent_by(page)
    enter(page, "Gil")
    start(page, "beginner-01-animals")
    # A finger that lands just as each new task appears.
    page.evaluate("""() => new MutationObserver(() => choices.firstChild?.click())
        .observe(choices, {childList: true})""")
    page.get_by_role("button", name=page.locator("#cue").inner_text(), exact=True).dblclick()
    expect(page.locator("#progress")).to_have_attribute("value", "1")
    page.get_by_role("button", name="Skip").dblclick()
    expect(page.locator("#progress")).to_have_attribute("value", "2")
    expect(page.get_by_role("button", name="Skip")).to_be_enabled()
    kinds = [json.loads(each)["type"] for each in sent]
    assert [kind for kind in kinds if kind != "ping"] == ["control", "text", "control"]


def test_the_box_keeps_an_answer_until_it_is_taken_and_word_tiles_go_with_their_task(page):
    lesson = yaml.safe_load(course.source("beginner-06-families"))
    course.save("tiles", yaml.safe_dump(lesson | {"activities": ["order", "talk", "talk"]}))
    box, answer, typed = page.get_by_label("Type here"), "My sister likes music.", []

    def lose_the_first_answer(live):
        server = live.connect_to_server()

        def pass_on(message):
            typed.extend([message] * (answer in message))
            if typed == [message]:
                live.send(json.dumps({"type": "heard", "turn": "lost", "text": answer}))
                live.send(json.dumps({"type": "reply", "turn": "lost", "text": "No tutor."}))
            else:
                server.send(message)

        live.on_message(pass_on)

    page.route_web_socket("**/live?*", lose_the_first_answer)
    enter(page, "Hal")
    start(page, "tiles")
    page.locator("#choices button").first.click()
    expect(box).not_to_have_value("")
    skip(page)
    expect(page.locator("#instruction")).to_have_text("Let's talk")
    assert box.input_value() == ""
    # The reply comes after the task, and would replace the next caption.
    expect(page.locator("#caption")).to_contain_text(page.locator("#sentence").inner_text())
    type_in(page, answer)
    expect(page.locator("#caption")).to_have_text("No tutor.")
    box.press("Enter")
    page.reload()
    expect(page.locator("#working")).to_be_visible()
    assert (box.input_value(), len(typed)) == (answer, 1)
    box.press("Enter")
    expect(box).to_have_value("")


def test_a_pupils_tab_is_blanked_when_another_signs_in_or_they_sign_out(page, site):
    enter(page, "Ida")
    page.get_by_label("Type here").fill("Ida's secret")
    idas_socket = f"/live?learner={page.locator('#learner').get_attribute('content')}"
    page.request.post("/enter", form={"name": "Jo"}, headers=site.origin)
    (second := page.context.new_page()).goto("/")
    expect(page.get_by_role("heading", name="You are signed out")).to_be_visible()
    opening = """(path) => new Promise((done) => Object.assign(new WebSocket(path),
        {onopen: () => done("open"), onerror: () => done("refused")}))"""
    assert page.evaluate(opening, idas_socket) == "refused"
    page.get_by_role("link", name="Begin").click()
    expect(page.locator("h1:visible")).to_have_text("Hello, Jo!")
    expect(page.get_by_label("Type here")).to_have_value("")
    page.get_by_text("Menu").click()
    page.get_by_role("button", name="Sign out").click()
    expect(second.get_by_role("heading", name="You are signed out")).to_be_visible()


def test_a_refused_page_says_why(page, site):
    headers = site.signed_in("Kit")
    cookie = headers["Cookie"].removeprefix("tutorbot=")
    page.context.add_cookies([{"name": "tutorbot", "value": cookie, "url": headers["Origin"]}])
    with ExitStack() as others:
        for _ in range(MAX_CONNECTIONS):
            others.enter_context(site.socket_of(headers))
        page.goto("/")
        expect(page.locator("#status")).to_contain_text("too many pages")
        page.context.clear_cookies()
        expect(page.get_by_role("heading", name="You are signed out")).to_be_visible()


def test_a_page_whose_socket_dies_silently_still_stops_the_robot_and_connects_again(page, site):
    stops, sockets, dead = site.client.collect(Empty, "stop"), [], []

    def relay(live):
        sockets.append(live)
        server = live.connect_to_server()
        live.on_message(lambda message: live in dead or server.send(message))
        server.on_message(lambda message: live in dead or live.send(message))

    page.clock.install()
    page.route_web_socket("**/live?*", relay)
    enter(page, "Ray")
    dead.extend(sockets)
    with page.expect_response("**/stop"):
        page.get_by_role("button", name="Stop").click()
    site.client.wait_for(lambda: stops, "the stop")
    page.route("**/stop", lambda request: request.abort())
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#status")).to_contain_text("may not have stopped")
    wait_for(page, lambda: page.clock.fast_forward(5000) or len(sockets) > len(dead))
    expect(page.locator("#status")).to_be_empty()
    start(page, "beginner-01-animals")


def test_a_learner_is_told_when_their_turn_gets_no_answer(page):
    def lose_turns(live):
        server = live.connect_to_server()
        live.on_message(lambda message: "hello" in message or server.send(message))

    page.clock.install()
    page.route_web_socket("**/live?*", lose_turns)
    enter(page, "Sam")
    type_in(page, "hello")
    expect(page.locator("#status")).to_have_text("One moment…")
    page.clock.fast_forward(20_000)
    expect(page.locator("#status")).to_contain_text("has not answered")


def test_the_talk_button_is_let_go_when_the_connection_is_lost(page):
    sockets = []

    def lose_sound(live):
        sockets.append(live)
        live.connect_to_server()
        live.on_message(lambda _: None)

    page.route_web_socket("**/live?*", lose_sound)
    enter(page, "Tia")
    page.locator("#talk").focus()
    page.keyboard.down("Space")
    expect(page.locator("#status")).to_have_text("Listening…")
    sockets[0].close()
    expect(page.locator("#talk")).to_have_attribute("aria-pressed", "false")


def test_an_assignment_reaches_a_page_that_is_open(page, site):
    enter(page, "Lu")
    form = {"learners": page.locator("#learner").get_attribute("content"), "lesson": "pre-test"}
    page.request.post("/teacher/assign", form=form, headers=site.origin)
    page.get_by_role("button", name="First test").click()
    expect(page.locator("#working")).to_be_visible()


def test_a_waiting_speaker_sees_the_queue(page, site):
    listener = site.stack.processes["listener"]
    # The first to come has the robot, and never queues.
    with (
        site.socket_of(site.signed_in("Max"), until="is_yours"),
        site.socket_of(site.signed_in("Ned")) as ahead,
    ):
        enter(page, "Oz")
        page.locator("#talk").focus()
        page.keyboard.down("Space")
        expect(page.locator("#status")).to_have_text("Listening…")
        listener.send_signal(signal.SIGSTOP)
        try:
            for kind in ("speak", "spoken"):
                ahead.send(json.dumps({"type": kind}))
            while '"queue"' not in ahead.recv(90):
                pass
            page.keyboard.up("Space")
            expect(page.locator("#status")).to_contain_text("1 before you")
        finally:
            listener.send_signal(signal.SIGCONT)
        # Its turn must be over before the robot passes to it.
        expect(page.locator("#status")).to_be_empty()


def test_pictures_are_tapped_by_keyboard_alone_in_chinese_and_the_robot_is_heard(page):
    sounds = []
    page.on("websocket", lambda live: live.on("framereceived", sounds.append))
    enter(page, "Bo")
    start(page, "beginner-01-animals")
    page.get_by_text("Menu").click()
    page.get_by_role("button", name="繁體中文").click()
    expect(page.locator("#instruction")).to_have_text("聽一聽，點一點")
    picture = page.get_by_role("button", name=page.locator("#cue").inner_text(), exact=True)
    expect(picture).to_be_enabled()
    picture.press("Enter")
    expect(page.locator("#progress")).to_have_attribute("value", "1")
    wait_for(page, lambda: any(isinstance(frame, bytes) for frame in sounds))


def test_a_real_recording_is_heard_through_the_browsers_microphone(page):
    sent, recording_s = sent_by(page), 3

    def sent_s():
        messages = [json.loads(each) for each in sent if isinstance(each, str)]
        rate = next((each["rate"] for each in messages if "rate" in each), math.inf)
        return sum(len(each) for each in sent if isinstance(each, bytes)) / 2 / rate

    enter(page, "Cy")
    page.evaluate("""() => new MutationObserver(() => window.wasLoud ||= level.value > 0.1)
        .observe(level, {attributes: true})""")
    page.locator("#talk").focus()
    page.keyboard.down("Space")
    wait_for(page, lambda: sent_s() > recording_s)
    page.keyboard.up("Space")
    assert page.evaluate("() => window.wasLoud")
    expect(page.locator("#heard")).to_contain_text("forward")
    # The robot's answer must not reach the next test.
    expect(page.locator("#status")).to_be_empty()


def test_a_command_moves_the_robot_in_the_view_and_stop_halts_it(page, site):
    outcomes = site.client.collect(Outcome, "outcome")
    enter(page, "Di")
    expect(page.locator("#owner")).to_have_text("The robot is yours")
    x, y = drawn_at(page)
    # On a busy computer, a click from outside the page comes when the robot is nearly there.
    page.evaluate(f"""() => new MutationObserver((_, watching) => {{
        const [x, y] = view.dataset.robot.split(",");
        if (Math.hypot(x - ({x}), y - ({y})) < 0.2) return;
        watching.disconnect();
        document.querySelector("#stop").click();
    }}).observe(view, {{attributeFilter: ["data-robot"]}})""")
    type_in(page, "go to the window")
    expect(page.get_by_label("Type here")).to_have_value("")
    results = site.client.wait_for(
        lambda: [each.result for each in outcomes if "window" in each.heard], "the turn"
    )
    assert results == ["stopped"]
    expect(page.locator("#caption")).to_have_text("I have stopped.")
    with WorldView() as world:
        robot, window = (
            site.client.wait_for(lambda name=name: world.pose(name), name)
            for name in ("tutorbot", "window")
        )
    assert math.hypot(robot.x - window.x, robot.y - window.y) > 0.8


@pytest.mark.parametrize("name", ["web", "tutor", "dialogue"])
def test_the_lesson_resumes_after_a_node_is_killed(page, site, name):
    enter(page, f"Flo {name}")
    start(page, "beginner-01-animals")
    processes, choice = site.stack, page.locator("#choices button").first
    processes.processes[name].kill()
    processes.start(name)
    # The stack's own client still has unread reports from the node that was killed.
    with Client() as client:
        client.wait_until_ready(processes)

    def is_answered():
        choice.click()
        expect(choice).to_be_enabled()
        return (
            task_of(f"Flo {name}").tries or page.locator("#progress").get_attribute("value") != "0"
        )

    wait_for(page, is_answered)
    expect(page.locator("#title")).to_have_text("Animals")
