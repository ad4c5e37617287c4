"""What a teacher makes in the form, as a pupil then meets it."""

import pytest
from playwright.sync_api import expect

from tutorbot_tutor import course
from tutorbot_tutor.records.store import Store

PASSAGE = "Tom went to school by bus. He left his <b>bag</b> on the bus.\n\nThe driver found it."
FIRST = "My brother like football. He is ten years old.\n\nMy sister like music."


@pytest.fixture(scope="module")
def programs():
    return ["matcher", "dialogue", "tutor", "web"]


@pytest.fixture
def begin(page, follow):
    def begin(button, title):
        page.goto("/teacher/lessons")
        follow("link", button)
        page.get_by_label("Title").fill(title)

    return begin


def offer(follow):
    follow("button", "Save")
    follow("button", "Offer it to every pupil")


def type_in(page, text):
    page.get_by_label("Type here").fill(text)
    page.locator("#send").click()


def test_the_teachers_meanings_are_shown_and_tested(page, begin, follow, pupil):
    begin("New word lesson", "Week 5: Outdoors")
    for word, meaning in [("kite", "風箏"), ("tent", "帳篷")]:
        page.get_by_label("Word", exact=True).last.fill(word)
        page.get_by_label("繁體").last.fill(meaning)
        page.get_by_role("button", name="Add a word").click()
    offer(follow)
    (ann := pupil("Ann")).get_by_role("button", name="Week 5: Outdoors").click()
    for done in "01":
        expect(ann.locator("#progress")).to_have_attribute("value", done)
        ann.get_by_role("button", name="Skip").click()
    for word, meaning in [("kite", "風箏"), ("tent", "帳篷")]:
        expect(ann.locator("#sentence")).to_have_text(word)
        expect(ann.locator("#cue")).to_have_text(meaning)
        type_in(ann, word)
    expect(ann.locator("#instruction")).to_have_text("Which word is it?")
    expect(ann.locator("#cue")).to_have_text("風箏")


def test_a_role_play_is_on_the_map_and_no_draft_is_offered(pupil):
    for name in ("talk", "role-play-ordering-food"):
        course.save(f"draft {name}", f"draft: true\n{course.source(name)}")
    di = pupil("Di")
    expect(di.locator("#map [data-lesson=role-play-ordering-food]")).to_be_visible()
    expect(di.locator("[data-lesson^=draft]")).to_have_count(0)


def test_a_pupil_mends_a_draft_and_the_teacher_reads_both(
    page, begin, follow, pupil, assert_accessible
):
    begin("New writing task", "My family")
    page.get_by_label("What to write about").fill("Write about your family.")
    offer(follow)
    (bo := pupil("Bobby", 375, 667)).get_by_role("button", name="My family").click()
    expect(bo.locator("#send")).to_have_text("Hand in")
    assert bo.evaluate("() => scrollY") == 0
    type_in(bo, FIRST)
    expect(bo.locator("#draft mark")).to_have_text(["like1", "like2"])
    expect(bo.locator("#draft li")).to_contain_text(["The verb must match"] * 2)
    expect(box := bo.get_by_label("Type here")).to_have_value(FIRST)
    box.fill(half := FIRST.replace("like", "likes", 1))
    bo.get_by_role("button", name="Hint").click()
    expect(bo.locator("#draft ins")).to_have_text(["likes"] * 2)
    bo.reload()
    expect(bo.locator("#draft")).to_be_visible()
    assert box.input_value() == half
    assert_accessible(bo)
    bo.locator("#send").click()
    expect(bo.locator("#summary")).to_contain_text("music")
    assert bo.evaluate("() => scrollY") == 0
    expect(box).to_have_value("")
    follow("link", "Pupils' writing")
    expect(page.locator(".drafts h3")).to_contain_text(["2 errors", "1 error"])
    assert_accessible()
    follow("link", "Bobby")
    expect(page.locator("#writings mark")).to_have_count(3)


def test_a_pasted_passage_is_read_asked_about_and_talked_about(
    page, begin, follow, pupil, assert_accessible
):
    begin("New story", "Unit 3: Tom")
    page.get_by_label("Passage").fill("word " * 1001)
    page.get_by_label("Question", exact=True).fill("Where did Tom leave his bag?")
    page.get_by_label("Answer", exact=True).fill("on the bus")
    page.get_by_label("Word", exact=True).fill("leave")
    page.get_by_label("繁體").fill("留下")
    follow("button", "Save")
    expect(page.get_by_role("alert")).to_contain_text("1,001 words")
    page.get_by_label("Passage").fill(PASSAGE)
    offer(follow)
    assert_accessible()
    (cy := pupil("Cy", 375, 667)).get_by_role("button", name="Unit 3: Tom").click()
    expect(cy.locator("#page")).to_have_text(PASSAGE)
    cy.get_by_role("button", name="left", exact=True).click()
    expect(cy.locator("#gloss")).to_have_text("leave 留下")
    (slow := cy.get_by_role("button", name="Slow", exact=True)).click()
    expect(slow).to_have_attribute("aria-pressed", "true")
    assert Store().named("Cy").session.rate == 0.7
    assert_accessible(cy)
    cy.get_by_label("just listen").check()
    expect(cy.locator("#page")).to_be_hidden()
    cy.locator("#choices").get_by_role("button", name="Next").click()
    expect(cy.locator("#sentence")).to_have_text("Where did Tom leave his bag?")
    type_in(cy, "He left it on the moon.")
    expect(cy.locator("#feedback")).to_have_text("Not quite.")
    cy.get_by_text("Look at the story again").click()
    expect(cy.locator("#passage")).to_contain_text("The driver found it.")
    assert_accessible(cy)
    type_in(cy, "the school bus")
    expect(cy.locator("#instruction")).to_have_text("Let's talk")
