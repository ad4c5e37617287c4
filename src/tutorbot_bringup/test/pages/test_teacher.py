"""The teacher's pages, which need no robot."""

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def programs():
    return ["tutor", "web"]


def test_a_teacher_imports_assigns_and_exports(page, tmp_path, follow, assert_accessible):
    (listed := tmp_path / "class.csv").write_text("name,class\n陳大文,4A\n=Eve,4A\n")
    page.goto("/teacher")
    page.locator("[name=file]").set_input_files(listed)
    page.get_by_role("button", name="Import").click()
    follow("link", "4A")
    page.get_by_label("Tick everyone").check()
    page.locator("[name=lesson]").select_option("pre-test")
    follow("button", "Assign")
    expect(page.get_by_role("row", name="陳大文")).to_contain_text("pre-test")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export XLSX").click()
    download.value.save_as(tmp_path / "out.xlsx")
    assert [cell.value for cell in load_workbook(tmp_path / "out.xlsx").active["C"]] == [
        "name",
        "=Eve",
        "陳大文",
    ]
    assert_accessible()
    follow("link", "陳大文")
    assert_accessible()
    page.goto("/")
    page.get_by_role("button", name="陳大文").click()
    expect(page.locator(".next")).to_contain_text("First test")


def test_a_teacher_edits_a_lesson_and_vetoes_a_sentence(page, follow, assert_accessible):
    page.goto("/teacher/lessons/beginner-15-last-weekend")
    source = page.get_by_label("The lesson").input_value()
    page.get_by_label("The lesson").fill(broken := source.replace("past_simple", "past"))
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("line 4")
    expect(page.get_by_label("The lesson")).to_have_value(broken)
    page.get_by_label("The lesson").fill(source.replace("Last weekend", "Our weekend"))
    follow("button", "Save")
    page.get_by_role("button", name="Preview sentences").click()
    sentence = page.locator(".sentence span").first.inner_text()
    page.locator(".sentence button").first.click()
    expect(page.locator(".sentence del")).to_have_text(sentence)
    assert_accessible()
    page.goto("/teacher/lessons")
    expect(page.locator("main")).to_contain_text("Our weekend")
    expect(page.locator(".sentence span")).to_have_text(sentence)
    for path in ("/teacher/lessons", "/teacher/study", "/teacher/cards", "/login", "/"):
        page.goto(path)
        assert_accessible()


def test_the_teacher_is_told_when_the_live_list_a_preview_or_a_veto_fails(page, site):
    site.signed_in("Quin")
    page.route(
        "**/live.json*", lambda live: live.fulfill(status=303, headers={"Location": "/login"})
    )
    page.goto("/teacher")
    expect(page.locator("#live-problem")).to_contain_text("You are signed out")
    page.goto("/teacher/lessons/beginner-01-animals")
    page.route("**/preview.json", lambda preview: preview.fulfill(json=["long " * 200]), times=1)
    page.get_by_role("button", name="Preview sentences").click()
    page.locator(".sentence button").click()
    expect(page.locator("#previewed .problem")).to_contain_text("600")
    page.locator("#preview").evaluate(
        "(it) => it.dataset.from = it.dataset.from.replace('01', 'x')"
    )
    page.get_by_role("button", name="Preview sentences").click()
    expect(page.locator("#previewed .problem")).to_contain_text("beginner-x-animals")


def test_a_teacher_moves_a_class_up_a_year(page, tmp_path, follow):
    (listed := tmp_path / "class.csv").write_text("name,class\nUna,2C\nVic,2C\n")
    page.goto("/teacher")
    page.locator("[name=file]").set_input_files(listed)
    follow("button", "Import")
    follow("link", "2C")
    page.get_by_label("Tick everyone").check()
    page.get_by_text("Move those ticked").click()
    page.get_by_label("New class").fill("3C")
    page.get_by_label("New class").press("Enter")
    expect(page.locator("#class tbody th")).to_have_text(["Una 3C", "Vic 3C"])
    expect(page.locator("#class")).not_to_contain_text("placement")
