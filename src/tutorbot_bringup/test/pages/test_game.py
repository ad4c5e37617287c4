"""The class's game, against every node and Gazebo."""

from playwright.sync_api import expect

from tutorbot_interfaces.msg import Outcome, Reply

TOLD = {"wave": "waved", "clap": "clapped", "nod": "nodded", "bow": "bowed", "shake_head": "shook"}


def test_the_robot_moves_on_the_projector_and_every_tablet_answers(
    page, pupil, site, assert_accessible
):
    outcomes, replies = site.client.collect(Outcome, "outcome"), site.client.collect(Reply, "reply")
    ann, bo = pupil("Ann", 375, 667), pupil("Bo", 375, 667)
    ann.locator("#map [data-lesson=beginner-01-animals]").click()
    expect(ann.locator("#working")).to_be_visible()
    page.goto("/teacher/game")
    expect(ann.locator("#working")).to_be_hidden()
    page.get_by_role("button", name="Next round").click()
    expect(bo.locator("#game button")).to_have_count(3)
    [step] = site.client.wait_for(
        lambda: [step for each in outcomes if each.result == "done" for step in each.steps], "it"
    )
    word = next(word for name, word in TOLD.items() if f"'{name}'" in str(step))
    assert not any("I will" in each.text for each in replies)
    ann.locator("#game button", has_text=word).click()
    bo.locator("#game button", has_not_text=word).first.click()
    expect(page.locator("#answered")).to_have_text("2 of 2 have answered")
    bo.reload()
    expect(bo.locator("#game [aria-pressed=true]")).to_be_visible()
    page.get_by_role("button", name="Show the answer").click()
    expect(ann.locator("#game h1")).to_have_text("Well done!")
    expect(bo.locator("#game .right")).to_contain_text(word)
    expect(page.locator("#score")).to_contain_text("The class has 1")
    assert "Ann" not in page.content()
    for each in (page, bo):
        assert_accessible(each)
    # On a busy computer, a second click from outside the page comes after the gesture's end.
    page.evaluate("""() => ["[data-move=next]", "#stop"].forEach(
        (button) => document.querySelector(button).click())""")
    expect(page.locator("#game-title")).to_have_text("Ready to play?")
    page.get_by_role("link", name="End the game").click()
    expect(ann.locator("#working")).to_be_visible()
    expect(ann.locator("#owner")).to_have_text("The robot is yours")
