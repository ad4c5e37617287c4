"""The kinds of concern."""

from typing import Literal, get_args

Kind = Literal["self_harm", "home", "sexual", "bullying", "danger"]
KINDS: tuple[Kind, ...] = get_args(Kind)
