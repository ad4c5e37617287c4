"""Conversation on the pages, which needs no robot."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def programs():
    return ["matcher", "dialogue", "tutor", "web"]


def test_a_learner_converses_and_acts_and_the_teacher_deletes_a_memory(
    page, follow, assert_accessible
):
    def type_in(text):
        page.get_by_label("Type here").fill(text)
        page.keyboard.press("Enter")

    page.goto("/")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Begin").click()
    page.locator("#conversations [data-lesson=talk]").click()
    expect(page.locator("#sentence")).to_contain_text("?")
    type_in("I have a hamster.")
    expect(page.get_by_text("How lovely!").first).to_be_visible()
    assert_accessible()
    page.get_by_role("button", name="End", exact=True).click()
    page.get_by_role("button", name="End now").click()
    expect(page.locator("#summing-up")).to_be_visible()
    page.locator("#summing-up").get_by_role("link").click()
    page.locator("[data-lesson=role-play-ordering-food]").click()
    expect(page.locator("#working")).to_contain_text("Order some food.")
    type_in("I want noodles, please.")
    expect(page.locator("#working")).to_contain_text("Order a drink.")
    page.goto("/teacher")
    follow("link", "Ann")
    follow("button", "Forget: has a hamster")
    expect(page.locator("#memories")).to_contain_text("Nothing yet.")
