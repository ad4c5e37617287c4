"""The teacher's and the operator's pages."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

import segno
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tutorbot_runtime.errors import UserError
from tutorbot_web.guard import MAX_UPLOAD_BYTES, UPLOAD_LIMIT
from tutorbot_web.lesson_form import FORM_KINDS, lesson_fields
from tutorbot_web.site import go_to, is_teacher, page, site_of

P = TypeVar("P", bound=Callable[[Request], Awaitable[Response]])
Action = Callable[[Request, FormData], Awaitable[str | Response]]

ROUTES: list[Route] = []

_ALERTS_WAIT_S = 5.0
_FILE_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "sqlite": "application/vnd.sqlite3",
}


def _get(path: str, method: str = "GET") -> Callable[[P], P]:
    """The only way that a route gets here, so none is without the password."""

    def register(show: P) -> P:
        async def guarded(request: Request) -> Response:
            if not is_teacher(request):
                return go_to(request, "/login")
            # Stop is a POST, and must not wait for the tutor.
            if method == "GET":
                request.state.alerts = await _alerts(request)
            return await show(request)

        ROUTES.append(Route(path, guarded, methods=[method]))
        return show

    return register


def _post(path: str) -> Callable[[Action], Action]:
    """The action gives a notice, which is shown on the page that it was asked from."""

    def register(act: Action) -> Action:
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
        return act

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


@_get("/teacher/game")
async def game(request: Request) -> Response:
    """For the projector, so it names nobody, not even who may need help."""
    return page(request, "game.html", notice=None)


@_get("/teacher")
async def class_list(request: Request, **more: Any) -> Response:
    report, course = await _of_class(request, "class_report"), await _records(request, "lessons")
    hub = site_of(request).hub
    # The records know what a learner last did, and only the hub whether their page is open.
    for each in report["learners"]:
        if hub.has_left(each["id"], each["active_at"]):
            each["status"] = "away"
        elif each["status"] == "away" and hub.connections(each["id"]) and not each["task"]:
            each["status"] = "here"
    return page(
        request,
        "class.html",
        chosen=_chosen(request),
        upload_limit=UPLOAD_LIMIT,
        **report,
        **course,
        **more,
    )


@_get("/teacher/live")
async def live(request: Request) -> Response:
    """A notice that is waiting is for the page that the teacher opens next."""
    return await class_list(request, notice=None)


@_get("/teacher/concerns")
async def concerns(request: Request) -> Response:
    return page(request, "alerts.html", notice=None)


@_post("/teacher/acknowledge")
async def acknowledge(request: Request, form: FormData) -> str:
    await _records(request, "acknowledge", ids=list(map(str, form.getlist("ids"))))
    return ""


@_get("/teacher/cards")
async def cards(request: Request) -> Response:
    only = request.query_params.get("learner")
    listed = [each for each in await _of_class(request, "cards") if only in (None, each["id"])]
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
    return f"Added {_counted(counts['added'])}; here already: {counts['known']}."


@_post("/teacher/add")
async def add_learner(request: Request, form: FormData) -> str:
    await _records(request, "add_learner", **_fields(form, "name", "class_name", "number", "level"))
    return f"Added {form['name']}."


async def _unseat(request: Request, seat: str) -> None:
    site = site_of(request)
    site.hub.disconnect(seat)
    if seat == site.hub.robot_seat and site.hub.is_assigned:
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
    return go_to(request, f"/teacher?class={quote(name)}", f"Moved {_counted(len(learners))}.")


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
    return f"{'Withdrew' if withdraw else 'Assigned'} {form['lesson']}: {_counted(len(learners))}."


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
    given = await _upload(form) | _fields(form, "name", "level")
    count = await _records(request, "import_words", **given, replace="replace" in form, draft=True)
    path = _lesson_path(str(form.get("stored_as", "")))
    return go_to(request, path, f"Made a lesson of {_counted(count, 'word')}.")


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
    if "text" not in request.query_params:
        # Only as text can a lesson that does not load be mended.
        with suppress(UserError):
            fields = await _records(request, "lesson_fields", **request.path_params)
            if fields.get("kind", "lesson") in FORM_KINDS:
                return await _editor(request, fields=fields)
    source = await _records(request, "lesson_source", **request.path_params)
    return await _editor(request, source=source)


@_get("/teacher/new-lesson")
async def new_lesson(request: Request) -> Response:
    kind = request.query_params.get("kind")
    return await _editor(request, fields={"kind": kind if kind in FORM_KINDS else "lesson"})


@_get("/teacher/lessons/{name}/writing")
async def writings(request: Request) -> Response:
    name = request.path_params["name"]
    learners = await _records(request, "writings", lesson=name)
    return page(request, "writings.html", name=name, learners=learners)


async def _editor(request: Request, status: int = 200, **more: Any) -> Response:
    course: dict[str, Any] = {"lessons": [], "own": [], "edited": []}
    # What the teacher typed stays on the page, even while the tutor is away.
    with suppress(UserError):
        course = await _records(request, "lessons")
    name = request.path_params.get("name", "")
    return page(request, "lesson.html", status, name=name, **course, **more)


@_get("/teacher/lessons/{name}/preview.json")
async def preview(request: Request) -> Response:
    return JSONResponse(await _records(request, "preview", **request.path_params))


@_post("/teacher/new-lesson")
@_post("/teacher/lessons/{name}")
async def save_lesson(request: Request, form: FormData) -> Response:
    name, offer, is_text = request.path_params.get("name", ""), "offer" in form, "source" in form
    source = str(form.get("source", "")).replace("\r\n", "\n")
    typed: dict[str, Any] = {"source": source} if is_text else {"fields": lesson_fields(form)}
    operation = "save_lesson" if is_text else "save_fields"
    try:
        name = await _records(request, operation, name=name, offer=offer, **typed) or name
    except UserError as error:
        notice = {"text": str(error), "is_problem": True}
        return await _editor(request, 422, notice=notice, **typed)
    said = "Saved, and offered to every pupil." if offer else "Saved."
    return go_to(request, _lesson_path(name) + "?text" * is_text, said)


@_post("/teacher/lessons/{name}/delete")
async def delete_lesson(request: Request, form: FormData) -> Response:
    if "sure" not in form:
        raise UserError("Tick the box to confirm.")
    for seat in await _records(request, "delete_lesson", **request.path_params):
        site_of(request).hub.send(seat, {"type": "assigned"})
        await _show_afresh(request, seat)
    return go_to(request, "/teacher/lessons", "Your lesson is deleted.")


@_get("/teacher/study")
async def study(request: Request) -> Response:
    report, results = await _of_class(request, "class_report"), await _of_class(request, "study")
    return page(request, "study.html", chosen=_chosen(request), **report, **results)


@_post("/teacher/study/groups")
async def draw_groups(request: Request, _: FormData) -> str:
    return f"Drew groups for {_counted(await _of_class(request, 'draw_groups'))}."


def _counted(count: int, noun: str = "learner") -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _lesson_path(name: str) -> str:
    return f"/teacher/lessons/{quote(name)}"
