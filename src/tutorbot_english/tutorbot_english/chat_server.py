"""A school's own language model, behind an OpenAI-compatible server."""

import logging
import os
import time
from collections.abc import Iterator, Sequence

import httpx
from pydantic import BaseModel, Field, ValidationError

from tutorbot_english.chat_model import Message
from tutorbot_english.words import split_sentences
from tutorbot_runtime.errors import UserError

SETTING = "TUTORBOT_LANGUAGE_SERVER"

_TEMPERATURES, _MOST_TOKENS = (0.2, 0.9), 60
# After a failure, so that not every turn waits for a server that is gone.
_REST_S = 30.0


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class ChatServer:
    def __init__(self, url: str, model: str = "", key: str = "") -> None:
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL:
            address = httpx.URL()
        if address.scheme not in ("http", "https") or not address.host or not key.isascii():
            raise UserError(f"{SETTING} must be like http://HOST:8080/v1, with a key in ASCII")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        # Pupils' words go to that server alone: by no proxy, and after no redirect.
        verified = httpx.create_ssl_context()
        self._client = httpx.Client(
            base_url=address, headers=headers, verify=verified, trust_env=False
        )
        self._model, self._resting_until = model, 0.0

    @classmethod
    def configured(cls) -> "ChatServer | None":
        url, model, key = (os.environ.get(SETTING + each, "") for each in ("", "_MODEL", "_KEY"))
        return cls(url, model, key) if url else None

    def sentences(self, messages: Sequence[Message], deadline: float) -> Iterator[str]:
        """Those of a reply, and then of another. There are none if the server fails."""
        asked = [{"role": role, "content": words} for role, words in messages]
        request = {"model": self._model, "messages": asked, "max_tokens": _MOST_TOKENS}
        for temperature in _TEMPERATURES:
            if not self._resting_until < (now := time.monotonic()) < deadline:
                return
            try:
                response = self._client.post(
                    "chat/completions",
                    json=request | {"temperature": temperature},
                    timeout=deadline - now,
                )
                reply = _Completion.model_validate_json(response.raise_for_status().content)
            except (httpx.HTTPError, ValidationError) as error:
                # The error's own text may hold a password, or a pupil's words.
                is_status = isinstance(error, httpx.HTTPStatusError)
                cause = response.status_code if is_status else type(error).__name__
                logging.getLogger(__name__).warning("no reply from %s: %s", SETTING, cause)
                self._resting_until = time.monotonic() + _REST_S
                return
            yield from split_sentences(reply.choices[0].message.content)
