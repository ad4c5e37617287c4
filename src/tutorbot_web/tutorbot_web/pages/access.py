"""The teacher's password, and the certificate that tablets install."""

from ipaddress import ip_address

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tutorbot_runtime.errors import UserError
from tutorbot_web.secrets_store import is_password, password_hash, set_password
from tutorbot_web.site import (
    address_of,
    go_to,
    is_teacher,
    language_of,
    page,
    sign_out,
    sign_teacher_in,
    site_of,
)

WRONG_PASSWORDS = "5/5 minutes"


async def login(request: Request) -> Response:
    def form(status: int = 200, problem: str = "") -> Response:
        notice = (
            {"text": problem, "is_problem": True}
            if problem
            else request.session.pop("notice", None)
        )
        return page(
            request,
            "login.html",
            status,
            notice=notice,
            has_password=bool(password_hash()),
            may_set=_may_set(request),
        )

    if request.method != "POST":
        return form()
    site, attempt = site_of(request), str((await request.form()).get("password"))
    guesses = WRONG_PASSWORDS, "password", address_of(request)
    async with site.checking_password:
        if not site.would_allow(*guesses):
            return form(429, "Too many attempts. Wait five minutes.")
        if not await run_in_threadpool(is_password, attempt):
            site.allows(*guesses)
            return form(403, "That is not the password.")
    sign_out(request)
    sign_teacher_in(request)
    return go_to(request, "/teacher")


async def change_password(request: Request) -> Response:
    if not _may_set(request):
        return Response(status_code=403)
    try:
        await run_in_threadpool(set_password, str((await request.form()).get("password", "")))
    except UserError as error:
        return go_to(request, "/login", str(error), is_problem=True)
    sign_teacher_in(request)
    return go_to(request, "/teacher", "The password is set.")


async def certificate(request: Request) -> Response:
    if not site_of(request).has_own_authority:
        return Response(status_code=404)
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.serialization import Encoding

    from tutorbot_web.certificates import authority_certificate

    authority = authority_certificate()
    if request.url.path.endswith(".crt"):
        return Response(
            authority.public_bytes(Encoding.DER), media_type="application/x-x509-ca-cert"
        )
    fingerprint = authority.fingerprint(SHA256()).hex(" ").upper()
    return page(request, "certificate.html", language=language_of(request), fingerprint=fingerprint)


def _may_set(request: Request) -> bool:
    """The first password is chosen at the robot's own computer."""
    is_first = not password_hash() and ip_address(address_of(request)).is_loopback
    return is_first or is_teacher(request)


ROUTES = [
    Route("/login", login, methods=["GET", "POST"]),
    Route("/password", change_password, methods=["POST"]),
    Route("/certificate", certificate),
    Route("/tutorbot.crt", certificate),
]
