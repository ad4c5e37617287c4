import pytest
from starlette.requests import Request

from tutorbot_web.site import animal_of, language_of


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("zh-HK,zh;q=0.9,en;q=0.8", "zh-Hant"),
        ("zh-Hant", "zh-Hant"),
        ("zh-CN,zh;q=0.9", "zh"),
        ("zh-Hans-HK", "zh"),
        ("ja, zh-TW;q=0.5", "zh-Hant"),
        ("en-HK,zh-HK;q=0.9", "en"),
        ("", "en"),
    ],
)
def test_the_first_page_is_in_the_browsers_language(wanted, language):
    headers = [(b"accept-language", wanted.encode())]
    scope = {"type": "http", "headers": headers, "query_string": b"", "session": {}}
    assert language_of(Request(scope)) == language


def test_no_two_of_a_numbered_class_of_forty_have_the_same_animal():
    cards = [{"id": f"id {n}", "class_name": "2A", "number": f"{n:02}"} for n in range(1, 41)]
    assert len(set(map(animal_of, cards))) == 40
