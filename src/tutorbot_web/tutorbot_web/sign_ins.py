"""Who is signed in. A cookie holds only a token, so a copy of it ends with the sign-in."""

import hashlib
import secrets
import time
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_web.secrets_store import secret_file, write_secret

_FILE = "sign-ins"
_MOST_FOR_EACH = 50
# By its token's hash: whose each sign-in is, and when it ends.
_STORED = TypeAdapter(dict[str, tuple[str, float]])


class SignIns:
    def __init__(self) -> None:
        self._current: dict[str, tuple[str, float]] = {}
        with suppress(OSError, ValidationError):
            self._current = _STORED.validate_json(secret_file(_FILE).read_bytes())

    def begin(self, holder: str, lasts_s: float) -> str:
        """Gives its token."""
        token, now = secrets.token_urlsafe(), time.time()
        own = [key for key, each in self._current.items() if each[0] == holder]
        self._current = {
            key: each
            for key, each in self._current.items()
            if each[1] > now and key not in own[: 1 - _MOST_FOR_EACH]
        }
        self._current[_hashed(token)] = holder, now + lasts_s
        self._save()
        return token

    def holder(self, token: object) -> str:
        """Empty once it has ended."""
        holder, until = self._current.get(_hashed(token), ("", 0.0))
        return holder if time.time() < until else ""

    def end(self, token: object) -> None:
        if self._current.pop(_hashed(token), None):
            self._save()

    def _save(self) -> None:
        """So that a restart signs nobody out. A full disk must not keep the teacher out."""
        try:
            write_secret(_FILE, _STORED.dump_json(self._current))
        except UserError:
            # It may hold a sign-in that has ended.
            with suppress(OSError):
                secret_file(_FILE).unlink()


def _hashed(token: object) -> str:
    return hashlib.sha256(str(token).encode()).hexdigest()
