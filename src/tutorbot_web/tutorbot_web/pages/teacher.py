"""The teacher's and the operator's pages."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import quote, urlsplit

import segno
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tutorbot_runtime.errors import UserError
from tutorbot_web.guard import MAX_UPLOAD_BYTES, UPLOAD_LIMIT
from tutorbot_web.site import go_to, is_teacher, page, site_of

Page = Callable[[Request], Awaitable[Response]]
Action = Callable[[Request, FormData], Awaitable[str | Response]]

ROUTES: list[Route] = []

_ALERTS_WAIT_S = 5.0
_FILE_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "sqlite": "application/vnd.sqlite3",
}


def _get(path: str, method: str = "GET") -> Callable[[Page], None]:
    """The only way that a route gets here, so none is without the password."""

    def register(show: Page) -> None:
        async def guarded(request: Request) -> Response:
            if not is_teacher(request):
                return go_to(request, "/login")
            # Stop is a POST, and must not wait for the tutor.
            if method == "GET":
                request.state.alerts = await _alerts(request)
            return await show(request)

        ROUTES.append(Route(path, guarded, methods=[method]))

    return register


def _post(path: str) -> Callable[[Action], None]:
    """The action gives a notice, which is shown on the page that it was asked from."""

    def register(act: Action) -> None:
        async def acted(request: Request) -> Response:
            came_from = urlsplit(request.headers.get("referer", ""))
            back = (
                f"{came_from.path}?{came_from.query}"
                if came_from.path.startswith("/teacher")
                else "/teacher"
            )
            try:
                async with request.form(max_part_size=MAX_UPLOAD_BYTES, max_fields=6000) as form:
                    result = await act(request, form)
            except UserError as error:
                return go_to(request, back, str(error), is_problem=True)
            return go_to(request, back, result) if isinstance(result, str) else result

        _get(path, "POST")(acted)

    return register


async def _alerts(request: Request) -> dict[str, Any]:
    """What every staff page shows first, even while the tutor is away."""
    figures = site_of(request).stack.health().get("dialogue", {}).get("figures", {})
    try:
        async with asyncio.timeout(_ALERTS_WAIT_S):
            pupils = await _records(request, "waiting_concerns")
    except (UserError, TimeoutError):
        pupils = None
    return {"pupils": pupils, "unstored": figures.get("unstored_concerns_of", "")}


async def _records(request: Request, operation: str, **arguments: object) -> Any:
    return await site_of(request).stack.records(operation, **arguments)


async def _of_class(request: Request, operation: str, **arguments: object) -> Any:
    return await _records(request, operation, class_name=_chosen(request) or None, **arguments)


def _chosen(request: Request) -> str:
    return request.query_params.get("class", "")


def _fields(form: FormData, *names: str) -> dict[str, str]:
    return {name: str(form.get(name, "")) for name in names}


async def _upload(form: FormData) -> dict[str, str]:
    if not isinstance(file := form.get("file"), UploadFile) or not file.filename:
        raise UserError("Choose a file first.")
    return {"file_name": file.filename, "content": base64.b64encode(await file.read()).decode()}


@_get("/operator")
async def operator(request: Request) -> Response:
    return page(request, "operator.html")


@_get("/teacher")
async def class_list(request: Request) -> Response:
    report, course = await _of_class(request, "class_report"), await _records(request, "lessons")
    return page(
        request,
        "class.html",
        chosen=_chosen(request),
        upload_limit=UPLOAD_LIMIT,
        **report,
        **course,
    )


@_get("/teacher/live.json")
async def live(request: Request) -> Response:
    shown = ("id", "status", "task")
    learners = (await _of_class(request, "class_report"))["learners"]
    return JSONResponse([{name: each[name] for name in shown} for each in learners])


@_get("/teacher/concerns")
async def concerns(request: Request) -> Response:
    return page(request, "alerts.html", notice=None)


@_post("/teacher/acknowledge")
async def acknowledge(request: Request, form: FormData) -> str:
    await _records(request, "acknowledge", ids=list(map(str, form.getlist("ids"))))
    return ""


@_get("/teacher/cards")
async def cards(request: Request) -> Response:
    listed = await _of_class(request, "cards")
    for card in listed:
        code = segno.make(f"{site_of(request).url}card/{card['key']}", error="m")
        card["code"] = code.svg_data_uri(scale=4, light="#fff")
    return page(request, "cards.html", cards=listed)


@_get("/teacher/download/{kind}")
async def download(request: Request) -> Response:
    if (kind := request.path_params["kind"]) == "sqlite":
        name, content = "backup", await _records(request, "backup")
    else:
        name, content = "results", await _of_class(request, "export", kind=kind)
    saved = {"Content-Disposition": f'attachment; filename="tutorbot-{name}.{kind}"'}
    return Response(base64.b64decode(content), media_type=_FILE_TYPES[kind], headers=saved)


async def _import_class(request: Request, form: FormData, preview: bool) -> Any:
    same = list(map(str, form.getlist("same"))) if "reviewed" in form else None
    given = await _upload(form) | _fields(form, "class_name")
    return await _records(request, "import_class", **given, preview=preview, same=same)


@_post("/teacher/import/preview")
async def preview_class(request: Request, form: FormData) -> Response:
    return page(request, "class_preview.html", **await _import_class(request, form, True))


@_post("/teacher/import")
async def import_class(request: Request, form: FormData) -> str:
    counts = await _import_class(request, form, False)
    return f"Added {counts['added']} learners; {counts['known']} were there already."


@_post("/teacher/add")
async def add_learner(request: Request, form: FormData) -> str:
    await _records(request, "add_learner", **_fields(form, "name", "class_name", "number", "level"))
    return f"Added {form['name']}."


async def _unseat(request: Request, seat: str) -> None:
    site = site_of(request)
    site.hub.disconnect(seat)
    if seat == site.hub.robot_seat:
        await site.stack.give_robot("")


async def _show_afresh(request: Request, seat: str) -> None:
    """The test that the learner's page shows may have been dropped."""
    if (site := site_of(request)).hub.connections(seat):
        await site.stack.lesson_state(seat)


def _ticked(form: FormData) -> list[str]:
    if not (learners := form.getlist("learners")):
        raise UserError("Tick at least one learner first.")
    return list(map(str, learners))


@_post("/teacher/move")
async def move(request: Request, form: FormData) -> Response:
    learners = _ticked(form)
    if not (name := str(form.get("class_name", "")).strip()):
        raise UserError("Name their new class first.")
    for learner in learners:
        await _records(request, "change_learner", learner=learner, class_name=name)
    return go_to(request, f"/teacher?class={quote(name)}", f"Moved {len(learners)} learners.")


@_post("/teacher/assign")
async def assign(request: Request, form: FormData) -> str:
    learners, withdraw = _ticked(form), "withdraw" in form
    await _records(
        request, "assign", learners=learners, withdraw=withdraw, **_fields(form, "lesson")
    )
    for seat in learners:
        site_of(request).hub.send(seat, {"type": "assigned"})
        if withdraw:
            await _show_afresh(request, seat)
    return f"{'Withdrew' if withdraw else 'Assigned'} {form['lesson']}: {len(learners)} learners."


@_post("/teacher/robot")
async def give_robot(request: Request, form: FormData) -> str:
    seat = str(form.get("learner", ""))
    name = (await _records(request, "learner_report", learner=seat))["name"] if seat else "Nobody"
    await site_of(request).stack.give_robot(seat)
    return f"{name} has the robot now."


@_post("/teacher/stop")
async def stop(request: Request, _: FormData) -> str:
    site_of(request).stack.stop()
    return "The robot was told to stop."


@_get("/teacher/learners/{learner}")
async def learner(request: Request) -> Response:
    return page(
        request,
        "record.html",
        learner=await _records(request, "learner_report", **request.path_params),
        everyone=(await _records(request, "class_report"))["learners"],
    )


@_post("/teacher/learners/{learner}/change")
async def change_learner(request: Request, form: FormData) -> str:
    details = _fields(form, "name", "class_name", "language", "spelling")
    details |= _fields(form, "number") if "number" in form else {}
    level, new_card = form.get("level") or None, "new_card" in form
    await _records(
        request, "change_learner", **request.path_params, **details, level=level, new_card=new_card
    )
    if level:
        await _show_afresh(request, request.path_params["learner"])
    if new_card:
        await _unseat(request, request.path_params["learner"])
    return "Saved. The old card no longer works." if new_card else "Saved."


@_post("/teacher/learners/{learner}/band")
async def enter_band(request: Request, form: FormData) -> str:
    await _records(
        request, "enter_band", **request.path_params, **_fields(form, "occasion", "band")
    )
    return "The band is entered."


@_post("/teacher/learners/{learner}/band/remove")
async def remove_band(request: Request, form: FormData) -> str:
    await _records(request, "remove_band", **request.path_params, **_fields(form, "occasion", "at"))
    return "The band is removed."


@_post("/teacher/learners/{learner}/forget")
async def forget(request: Request, form: FormData) -> str:
    await _records(request, "forget", **request.path_params, **_fields(form, "thing"))
    return "The robot has forgotten that."


@_post("/teacher/learners/{learner}/merge")
async def merge_learners(request: Request, form: FormData) -> str:
    duplicate = str(form.get("duplicate", ""))
    await _records(request, "merge_learners", **request.path_params, duplicate=duplicate)
    await _unseat(request, duplicate)
    await _show_afresh(request, request.path_params["learner"])
    return "The two records are one now. The other's card no longer works."


@_post("/teacher/learners/{learner}/delete")
async def delete_learner(request: Request, form: FormData) -> Response:
    if "sure" not in form:
        raise UserError("Tick the box to confirm.")
    await _unseat(request, request.path_params["learner"])
    await _records(request, "delete_learner", **request.path_params)
    return go_to(request, "/teacher", "The learner and all their records are deleted.")


@_get("/teacher/lessons")
async def lessons(request: Request) -> Response:
    return page(
        request,
        "lessons.html",
        vetoes=await _records(request, "vetoes"),
        **await _records(request, "lessons"),
    )


@_post("/teacher/words/preview")
async def preview_words(request: Request, form: FormData) -> Response:
    listed = await _records(
        request, "preview_words", **await _upload(form), **_fields(form, "name")
    )
    return page(request, "words_preview.html", **listed)


@_post("/teacher/words")
async def import_words(request: Request, form: FormData) -> Response:
    count = await _records(
        request, "import_words", **await _upload(form), **_fields(form, "name", "level")
    )
    return go_to(
        request, _lesson_path(str(form["name"]).strip()), f"Made a lesson of {count} words."
    )


@_post("/teacher/veto")
async def veto(request: Request, form: FormData) -> str:
    await _records(request, "veto", withdraw="withdraw" in form, **_fields(form, "sentence"))
    return (
        "That sentence may be used again."
        if "withdraw" in form
        else "That sentence will never be used."
    )


@_get("/teacher/lessons/{name}")
async def lesson(request: Request) -> Response:
    source = await _records(request, "lesson_source", **request.path_params)
    return page(request, "lesson.html", source=source, **request.path_params)


@_get("/teacher/lessons/{name}/preview.json")
async def preview(request: Request) -> Response:
    return JSONResponse(await _records(request, "preview", **request.path_params))


@_post("/teacher/lessons/{name}")
async def save_lesson(request: Request, form: FormData) -> Response:
    name, source = request.path_params["name"], str(form.get("source", "")).replace("\r\n", "\n")
    try:
        await _records(request, "save_lesson", name=name, source=source)
    except UserError as error:
        # What the teacher typed stays on the page.
        notice = {"text": str(error), "is_problem": True}
        return page(request, "lesson.html", 422, name=name, source=source, notice=notice)
    return go_to(request, _lesson_path(name), "Saved.")


@_get("/teacher/study")
async def study(request: Request) -> Response:
    report, results = await _of_class(request, "class_report"), await _of_class(request, "study")
    return page(request, "study.html", chosen=_chosen(request), **report, **results)


@_post("/teacher/study/groups")
async def draw_groups(request: Request, _: FormData) -> str:
    return f"Drew groups for {await _of_class(request, 'draw_groups')} learners."


def _lesson_path(name: str) -> str:
    return f"/teacher/lessons/{quote(name)}"
