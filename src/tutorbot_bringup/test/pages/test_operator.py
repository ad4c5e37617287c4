"""The operator's page, against every node and Gazebo."""

import json

from playwright.sync_api import expect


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
        command(page, "wave", "is in a lesson")
        command(page, "stop", "stopped")
    page.goto("/teacher")
    follow("link", "Pat")
    expect(page.locator("main")).not_to_contain_text("wave")


def test_the_operator_can_end_a_guests_lesson(page):
    page.goto("/operator")
    expect(page.locator("#nodes")).to_contain_text("tutor")
    command(page, "start the lesson", "answered")
    command(page, "nod", "is in a lesson")
    page.get_by_role("button", name="End the lesson").click()
    expect(page.locator("#outcome")).to_contain_text("answered")
    command(page, "nod", "done")
