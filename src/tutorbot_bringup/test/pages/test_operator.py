"""The operator's page, against every node and Gazebo."""

import json

from playwright.sync_api import expect

from tutorbot_interfaces.msg import Outcome


def command(page, text, outcome):
    page.locator("#command").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text(outcome)


def test_the_operator_sees_candidates_the_outcome_and_each_nodes_health(
    page, site, assert_accessible
):
    page.goto("/operator")
    expect(page.locator("#nodes th")).to_have_text(sorted(site.stack.nodes))
    command(page, "點頭", "done")
    expect(page.locator("#candidates label").first).to_contain_text("gesture")
    expect(page.locator("#nodes")).to_contain_text("match ms")
    assert_accessible()


def test_the_operator_can_stop_the_robot_but_not_answer_for_its_learner(page, site, follow):
    with site.socket_of(site.signed_in("Pat"), until="is_yours") as pat:
        pat.send(json.dumps({"type": "control", "action": "start", "lesson": "pre-test"}))
        site.receive(pat, "task")
        page.goto("/operator")
        expect(page.locator("#nodes")).to_contain_text("tutor")
        expect(page.locator("#holder")).to_have_text("Pat has the robot, and is in a lesson.")
        command(page, "wave", "is in a lesson")
        command(page, "stop", "stopped")
        page.once("dialog", lambda question: question.accept())
        page.get_by_role("button", name="End the lesson of Pat").click()
        expect(page.locator("#holder")).to_have_text("Pat has the robot.")
    page.goto("/teacher")
    follow("link", "Pat")
    expect(page.locator("main")).not_to_contain_text("wave")


def test_the_operator_can_end_a_guests_lesson(page):
    page.goto("/operator")
    expect(page.locator("#holder")).to_have_text("Nobody has the robot.")
    command(page, "start the lesson", "answered")
    command(page, "nod", "is in a lesson")
    page.on("dialog", lambda question: question.accept())
    page.get_by_role("button", name="End the lesson of the guest").click()
    expect(page.locator("#outcome")).to_contain_text("answered")
    command(page, "nod", "done")


def test_an_earlier_commands_outcome_is_not_shown_for_a_later_one(page, site):
    outcomes = site.client.collect(Outcome, "outcome")
    page.goto("/operator")
    expect(page.locator("#nodes")).to_contain_text("tutor")
    command(page, "go to the window", "–")
    expect(page.locator("#reply")).to_contain_text("window")
    command(page, "do not wave", "answered")
    with page.expect_response("**/stop"):
        page.get_by_role("button", name="Stop").click()
    site.client.wait_for(lambda: any("window" in each.heard for each in outcomes), "its end")
    page.evaluate("() => nodes.replaceChildren()")
    expect(page.locator("#nodes")).to_contain_text("tutor")
    assert page.locator("#heard").inner_text() == "do not wave"
    assert page.locator("#outcome").inner_text().startswith("answered")


def test_a_robot_that_the_teacher_took_back_is_not_handed_out_again(page, site, follow):
    with site.socket_of(site.signed_in("Rex"), until="is_yours"):
        page.goto("/teacher")
        follow("button", "Take back the robot from Rex")
        page.goto("/operator")
        expect(page.locator("#nodes")).to_contain_text("tutor")
        command(page, "nod", "done")
        assert page.locator("#holder").inner_text() == "Nobody has the robot."
