"""The teacher's pages, which need no robot."""

import httpx
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tutorbot_interfaces.msg import LessonState
from tutorbot_interfaces.srv import Records, Teach
from tutorbot_runtime.ros import qos
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Store


@pytest.fixture(scope="module")
def programs():
    return ["tutor", "web"]


def test_a_teacher_imports_assigns_and_exports(page, tmp_path, follow, assert_accessible):
    (listed := tmp_path / "class.csv").write_text("name,class\n陳大文,4A\n=Eve,4A\n")
    page.goto("/teacher")
    page.locator("[name=file]").set_input_files(listed)
    page.get_by_role("button", name="Check the list").click()
    follow("button", "Import")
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
    follow("link", "Edit as text")
    source = page.get_by_label("The lesson").input_value()
    page.get_by_label("The lesson").fill(broken := source.replace("past_simple", "past"))
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#stop-result")).to_have_text("The robot was told to stop.")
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
        "**/teacher/live*", lambda live: live.fulfill(status=303, headers={"Location": "/login"})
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
    page.get_by_role("button", name="Check the list").click()
    follow("button", "Import")
    follow("link", "2C")
    page.get_by_label("Tick everyone").check()
    page.get_by_text("Move those ticked").click()
    page.get_by_role("textbox", name="New class").fill("3C")
    page.get_by_role("textbox", name="New class").press("Enter")
    expect(page.locator("#class tbody th")).to_have_text(["Una 3C", "Vic 3C"])
    expect(page.locator("#class")).not_to_contain_text("placement")


def test_a_teacher_sees_what_a_list_would_do_and_mends_what_was_wrong(
    page, tmp_path, follow, assert_accessible
):
    def check(content):
        (listed := tmp_path / "class.csv").write_text(content, "gbk")
        page.locator("[name=file]").set_input_files(listed)
        page.get_by_role("button", name="Check the list").click()

    page.goto("/teacher?class=6F")
    check("姓名,程度\n王芳,天才\n")
    expect(page.locator(".preview")).to_contain_text("line 2: the level")
    check("学号,姓名\n1,王芳\n2,张小伟\n3,李娜\n共3人\n")
    expect(page.get_by_label("Skipped")).to_contain_text("共3人")
    assert Store().everyone("6F") == []
    follow("button", "Import")
    check("学号,姓名\n1,王芳\n2,张晓伟\n3,李娜\n4,赵磊\n")
    expect(page.get_by_label("To change")).to_have_text("张小伟 (6F, no. 2) → 张晓伟 (6F, no. 2)")
    assert_accessible()
    page.get_by_label("is 张小伟").uncheck()
    expect(page.get_by_label("To add")).to_contain_text("张晓伟")
    follow("button", "Import")
    follow("link", "张小伟")
    for band in ("9", "4.5"):
        page.get_by_label("Examiner's band").fill(band)
        follow("button", "Enter")
    page.goto("/teacher?class=6F")
    follow("link", "张晓伟")
    page.get_by_text("Merge with").click()
    page.get_by_label("The other record").select_option(label="张小伟 (6F, no. 2), 0 turns")
    page.get_by_label("They are the same pupil").check()
    follow("button", "Merge")
    follow("button", "Remove the pre-test band 9.0")
    expect(page.locator(".bands b")).to_have_text(["4.5"])
    assert [each.name for each in Store().everyone("6F")] == ["王芳", "张晓伟", "李娜", "赵磊"]


def test_a_word_list_is_previewed_replaced_offered_and_deleted(page, site, tmp_path, follow):
    title, pupil = "Week 5: Kites", site.signed_in("Xia")

    def check(content):
        (listed := tmp_path / "words.txt").write_text(content, "utf-16")
        page.goto("/teacher/lessons")
        page.locator("[name=file]").set_input_files(listed)
        page.get_by_label("Name").fill(title)
        page.get_by_role("button", name="Check the list").click()

    def is_offered():
        return title in httpx.get(site.url, headers=pupil, trust_env=False).text

    check("Unit 7\nkite /kaɪt/ n. 風箏\n")
    expect(page.locator(".preview li")).to_have_text(["kite 風箏", "line 1: Unit 7"])
    follow("button", "Make the lesson")
    expect(page.get_by_role("status")).to_have_text("Made a lesson of 1 word.")
    check("kite 風箏\nstring 線\n")
    follow("button", "Replace the lesson")
    expect(page.locator("h1")).to_have_text(title)
    expect(page.get_by_label("繁體").nth(1)).to_have_value("線")
    assert not is_offered()
    follow("button", "Offer it to every pupil")
    assert is_offered()
    page.get_by_text("Delete this lesson").click()
    page.get_by_label("Delete it").check()
    follow("button", "Delete")
    assert not is_offered()


def test_all_of_the_class_page_is_live_and_one_card_prints_alone(page, site, follow):
    page.goto("/teacher")
    headers, row = site.signed_in("Liv"), page.get_by_role("row", name="Liv")
    seat = Store().named("Liv").id
    page.get_by_label("Tick Liv").check()
    with site.socket_of(headers):
        expect(row).to_contain_text("here")
        RecordsService(Store()).change_learner(seat, level="advanced")
        called(site.client, Teach, "teach", seat=seat, action="start", lesson="post-test")
        for text in ["My brother like football.", *["我喜歡打籃球"] * 3]:
            called(site.client, Teach, "teach", seat=seat, action="answer", text=text)
        expect(row).to_contain_text("stuck")
        expect(row).to_contain_text("advanced")
        expect(page.locator("#errors")).to_contain_text("likes")
    expect(row).to_contain_text("away")
    expect(page.get_by_label("Tick Liv")).to_be_checked()
    follow("link", "Liv")
    expect(page.get_by_role("row", name="My brother like")).to_contain_text("likes")
    site.signed_in("Mo")
    follow("link", "Print their card")
    expect(page.locator("figcaption b")).to_have_text(["Liv"])


def test_on_a_phone_nothing_of_the_class_or_a_transcript_is_off_to_the_side(
    page, site, follow, assert_accessible
):
    Store().add([learner := Learner(name="Au-Yeung Hoi Ching 歐陽凱晴", class_name="6H")])
    called(site.client, Teach, "teach", seat=learner.id, action="start", lesson="pre-test")
    called(site.client, Teach, "teach", seat=learner.id, action="answer", text="I like music.")
    fits = "(it) => it.scrollWidth <= it.clientWidth"
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto("/teacher?class=6H")
    expect(page.get_by_role("button", name="Give the robot")).to_be_visible()
    assert page.locator(".scroll").evaluate(fits)
    assert_accessible()
    follow("link", "Au-Yeung")
    expect(page.get_by_role("cell", name="I like music.")).to_be_visible()
    assert page.locator(".scroll").evaluate(fits)


def test_a_chinese_browser_gets_chinese_pages_until_the_pupil_chooses_english(browser, site):
    Store().add([learner := Learner(name="Nam")])
    with browser.new_context(base_url=site.url, locale="zh-HK") as context:
        (page := context.new_page()).goto("/card/lost")
        expect(page.get_by_role("alert")).to_have_text("這張卡不能用，請向老師要一張新的。")
        page.get_by_label("你的名字").fill("Nam")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("不能用這個名字")
        page.goto(f"/card/{learner.key}")
        page.get_by_text("選單").click()
        page.get_by_role("button", name="English").click()
        expect(page.get_by_text("Menu")).to_be_visible()
        page.goto(f"/card/{learner.key}")
        expect(page.get_by_text("Menu")).to_be_visible()


def test_an_assignment_whose_lesson_has_gone_can_be_withdrawn(page, follow):
    Store().add([Learner(name="Wes", class_name="6G", assigned=["week 9"])])
    page.goto("/teacher?class=6G")
    page.get_by_label("Tick Wes").check()
    page.locator("[name=lesson]").select_option("week 9")
    follow("button", "Withdraw")
    assert Store().named("Wes").assigned == []


def called(client, kind, name, **fields):
    service = client.create_client(kind, name, qos_profile=qos.EVENTS)
    client.wait_for(service.service_is_ready, name)
    answer = service.call_async(kind.Request(**fields))
    client.wait_for(answer.done, "an answer")
    return answer.result()


def test_a_deleted_pupils_name_is_taken_back_from_the_lesson_topic(site):
    client = site.client
    live = client.collect(LessonState, "lesson_state", qos.LATCHED_EVENTS)
    for name in ("Zebedee", "Yara"):
        called(client, Teach, "teach", seat=name, action="start", lesson="pre-test")
    Store().delete(Store().named("Zebedee").id)

    def has_ended_and_begun_afresh():
        names = [each.learner for each in live]
        return "Deleted pupil" in names and "" in names[names.index("Deleted pupil") :]

    client.wait_for(has_ended_and_begun_afresh, "the lesson's end")
    late = client.collect(LessonState, "lesson_state", qos.LATCHED_EVENTS)
    client.wait_for(lambda: any(each.learner == "Yara" and each.active for each in late), "Yara")
    assert "Zebedee" not in str(late)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("[[1,2]]", "not a JSON object"),
        ('{"class_name": "\\ud800"}', "not a JSON object"),
        ('{"self": 1}', "no argument called 'self'"),
    ],
)
def test_records_says_what_is_wrong_with_its_arguments(site, arguments, problem):
    answer = called(site.client, Records, "records", operation="cards", arguments=arguments)
    assert problem in answer.error
