"""The server's secrets, in files that only their owner can read."""

import secrets
from pathlib import Path

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import home_dir
from tutorbot_runtime.saving import replacing

PASSWORD_LENGTHS = range(10, 201)


def secret_file(name: str) -> Path:
    return home_dir() / "web" / name


def write_secret(name: str, content: bytes) -> Path:
    file = secret_file(name)
    with replacing(file, folder_mode=0o700) as draft:
        draft.touch(0o600)
        draft.write_bytes(content)
    return file


def cookie_secret() -> str:
    """It lasts, so that nobody is signed out when the robot restarts."""
    if not secret_file("cookies").exists():
        write_secret("cookies", secrets.token_hex(32).encode())
    return secret_file("cookies").read_text()


def set_password(password: str) -> None:
    if len(password) not in PASSWORD_LENGTHS:
        raise UserError(
            f"a password has {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters"
        )
    write_secret("password", PasswordHasher().hash(password).encode())


def password_hash() -> str:
    file = secret_file("password")
    return file.read_text() if file.exists() else ""


def is_password(attempt: str) -> bool:
    try:
        return PasswordHasher().verify(password_hash(), attempt)
    except (VerificationError, InvalidHashError):
        return False
