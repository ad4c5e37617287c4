"""What every page shares: the stack, who is asking, and the templates."""

import asyncio
import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from jinja2 import Environment, PackageLoader, StrictUndefined
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse

from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_web.game import Game
from tutorbot_web.hub import Hub
from tutorbot_web.secrets_store import password_hash
from tutorbot_web.sign_ins import SignIns
from tutorbot_web.stack import Event, Stack

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh": "简体中文"}

_TEACHER_SIGNED_IN_S = 12 * 3600
_LEARNER_SIGNED_IN_S = 90 * 24 * 3600
_TRADITIONAL = {"hant", "tw", "hk", "mo", "yue"}
_ANIMALS = "🐼🦊🐸🐵🦁🐯🐨🐙🦋🐢🐳🦉🐝🦒🐘🐧🦀🦄🐞🦓🐬🦜🐊🦔🐰🐴🐱🦌🐫🦘🦩🦚🦆🐠🦈🦭🐹🐻🐤🦕"
_templates = Environment(
    loader=PackageLoader("tutorbot_web"), autoescape=True, undefined=StrictUndefined
)
_templates.filters["words"] = lambda name: name.replace("_", " ")
_templates.filters["when"] = lambda at: f"{datetime.fromtimestamp(at):%d %b %Y %H:%M}"


def animal_of(card: dict[str, str]) -> str:
    """By which a child who cannot read finds their name. Class numbers keep classmates' apart."""
    number = card["number"]
    seed, step = (card["class_name"], int(number)) if number.isdecimal() else (card["id"], 0)
    return _ANIMALS[(crc32(seed.encode()) + step) % len(_ANIMALS)]


_templates.filters["animal"] = animal_of


@dataclass
class Site:
    stack: Stack
    hub: Hub
    url: str
    is_classroom: bool
    has_own_authority: bool
    game: Game = field(init=False)
    sign_ins: SignIns = field(default_factory=SignIns)
    # Guesses that came at once would all be tried before any was counted.
    checking_password: asyncio.Lock = field(default_factory=asyncio.Lock)
    _limiter: MovingWindowRateLimiter = field(
        default_factory=lambda: MovingWindowRateLimiter(MemoryStorage())
    )

    def __post_init__(self) -> None:
        self.game = Game(self.hub, self.stack)

    def allows(self, rate: str, *who: str) -> bool:
        return self._limiter.hit(parse(rate), *who)

    def would_allow(self, rate: str, *who: str) -> bool:
        """Without counting it."""
        return self._limiter.test(parse(rate), *who)


class _Strings(Schema):
    strings: dict[str, tuple[str, str, str]]


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else "0.0.0.0"


def card_of(connection: HTTPConnection) -> str:
    """The key of the card with which the learner signed in, if they still are."""
    return site_of(connection).sign_ins.holder(connection.session.get("learner"))


async def learner_of(connection: HTTPConnection) -> Event | None:
    key = card_of(connection)
    return await site_of(connection).stack.records("profile", key=key) if key else None


def sign_learner_in(request: Request, key: str) -> None:
    # A tablet that is handed to a pupil must not stay the teacher's.
    sign_out(request)
    request.session["learner"] = site_of(request).sign_ins.begin(key, _LEARNER_SIGNED_IN_S)


def sign_teacher_in(request: Request) -> None:
    sign_ins = site_of(request).sign_ins
    request.session["teacher"] = sign_ins.begin(_password_mark(), _TEACHER_SIGNED_IN_S)


def sign_out(request: Request) -> None:
    for role in ("learner", "teacher"):
        site_of(request).sign_ins.end(request.session.get(role))
    request.session.clear()


def is_teacher(connection: HTTPConnection) -> bool:
    site, token = site_of(connection), connection.session.get("teacher")
    return not site.is_classroom or site.sign_ins.holder(token) == _password_mark()


def language_of(request: Request) -> str:
    """The one that was chosen here, or else the browser's."""
    if (chosen := request.query_params.get("language")) in LANGUAGES:
        request.session["language"] = chosen
    return str(request.session.get("language") or _browsers_language(request))


def wording(request: Request, name: str) -> str:
    return _strings(language_of(request))[name]


def page(
    request: Request, template: str, status: int = 200, language: str = "en", **values: Any
) -> HTMLResponse:
    shared = {
        "site": site_of(request),
        "path": request.url.path,
        "notice": None if "notice" in values else request.session.pop("notice", None),
        "language": language,
        "languages": LANGUAGES,
        "t": _strings(language),
        "alerts": getattr(request.state, "alerts", None),
    }
    return HTMLResponse(_templates.get_template(template).render(shared | values), status)


def go_to(
    request: Request, path: str, notice: str = "", is_problem: bool = False
) -> RedirectResponse:
    if notice:
        request.session["notice"] = {"text": notice[:400], "is_problem": is_problem}
    return RedirectResponse(path, 303)


def _browsers_language(request: Request) -> str:
    # Browsers list them best first.
    for wanted in request.headers.get("accept-language", "").lower().split(","):
        language, *rest = tags = wanted.partition(";")[0].strip().split("-")
        if language in ("zh", "yue"):
            return "zh-Hant" if _TRADITIONAL.intersection(tags) and "hans" not in rest else "zh"
        if language == "en":
            break
    return "en"


def _password_mark() -> str:
    """It changes with the password, which signs everyone out."""
    return hashlib.sha256(password_hash().encode()).hexdigest()


@cache
def _strings(language: str) -> dict[str, str]:
    listed = load_yaml(Path(__file__).with_name("strings.yaml"), _Strings).strings
    return {name: wordings[list(LANGUAGES).index(language)] for name, wordings in listed.items()}
