"""Reads the form in which a teacher writes a lesson."""

from typing import Any

from starlette.datastructures import FormData

FORM_KINDS = ("lesson", "story", "writing")


def lesson_fields(form: FormData) -> dict[str, Any]:
    """As a lesson's file has them. Rows that were left blank are dropped."""

    def text(name: str) -> str:
        return str(form.get(name, "")).replace("\r\n", "\n").strip()

    def rows(*names: str) -> list[dict[str, str]]:
        cells = zip(*(form.getlist(f"row-{name}") for name in names), strict=False)
        stripped = ([str(cell).strip() for cell in row] for row in cells)
        return [dict(zip(names, row, strict=True)) for row in stripped if any(row)]

    return {
        "title": {"en": text("title")},
        **{name: text(name) for name in ("kind", "level", "picture", "passage", "writing")},
        **{name: _parts(text(name), "\n") for name in ("examples", "questions")},
        "words": rows("word", "picture", "zh-Hant", "zh", "definition"),
        "comprehension": [
            row | {"answers": _parts(row["answers"], " / ")} for row in rows("question", "answers")
        ],
    }


def _parts(text: str, between: str) -> list[str]:
    return [part.strip() for part in text.split(between) if part.strip()]
