"""The learner's pages: choosing who you are, and the lesson."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tutorbot_runtime.errors import UserError
from tutorbot_web.live import MAX_TEXT_CHARACTERS
from tutorbot_web.site import (
    LANGUAGES,
    address_of,
    go_to,
    is_teacher,
    language_of,
    learner_of,
    page,
    sign_learner_in,
    sign_out,
    site_of,
    wording,
)

_CARD_ATTEMPTS = "60/minute"


async def home(request: Request) -> Response:
    site = site_of(request)
    if not (learner := await learner_of(request)):
        cards = [] if site.is_classroom else await site.stack.records("cards")
        return page(request, "welcome.html", language=language_of(request), cards=cards)
    # For the page that explains a fault, which may be that the tutor cannot be asked.
    request.session["learners_language"] = learner["language"]
    course = await site.stack.records("lessons", language=learner["language"])
    return page(
        request,
        "learner.html",
        language=learner["language"],
        learner=learner,
        max_characters=MAX_TEXT_CHARACTERS,
        **course,
    )


async def enter(request: Request) -> Response:
    """At the robot's own computer, where nobody needs a card."""
    site, form = site_of(request), await request.form()
    if site.is_classroom:
        return Response(status_code=403)
    if "key" in form:
        return await _signed_in(request, str(form["key"]))
    # If the tutor is away, that is said here, and the name is not blamed.
    await site.stack.records("profile", key="")
    try:
        added = await site.stack.records(
            "add_learner", name=str(form.get("name")), language=language_of(request)
        )
    except UserError:
        return go_to(request, "/", wording(request, "bad_name"), is_problem=True)
    return await _signed_in(request, added["key"])


async def card(request: Request) -> Response:
    is_allowed = site_of(request).allows(_CARD_ATTEMPTS, "cards", address_of(request))
    return await _signed_in(request, request.path_params["key"] if is_allowed else "")


async def settings(request: Request) -> Response:
    form = await request.form()
    if (learner := await learner_of(request)) and form.get("language") in LANGUAGES:
        await site_of(request).stack.records(
            "change_learner", learner=learner["id"], language=form["language"]
        )
    return go_to(request, "/")


async def leave(request: Request) -> Response:
    sign_out(request)
    return go_to(request, "/")


async def signed_out(request: Request) -> Response:
    """In the language of the page that it replaces, which is no longer the session's."""
    language = request.query_params.get("language", "")
    return page(request, "signed_out.html", language=language if language in LANGUAGES else "en")


async def scene(request: Request) -> Response:
    if not (is_teacher(request) or await learner_of(request)):
        return Response(status_code=403)
    return JSONResponse(site_of(request).stack.scene())


async def _signed_in(request: Request, key: str) -> Response:
    records, language = site_of(request).stack.records, language_of(request)
    if not (learner := key and await records("profile", key=key)):
        return go_to(request, "/", wording(request, "bad_card"), is_problem=True)
    if learner["language"] == "en" != language and not learner["is_language_chosen"]:
        await records("change_learner", learner=learner["id"], language=language)
    sign_learner_in(request, key)
    return go_to(request, "/")


ROUTES = [
    Route("/", home),
    Route("/enter", enter, methods=["POST"]),
    Route("/card/{key}", card),
    Route("/settings", settings, methods=["POST"]),
    Route("/leave", leave, methods=["POST"]),
    Route("/signed-out", signed_out),
    Route("/scene.json", scene),
]
