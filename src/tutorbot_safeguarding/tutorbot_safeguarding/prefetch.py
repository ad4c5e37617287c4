"""Prepares the classifier."""

from tutorbot_safeguarding.classifier import concern_in


def prefetch() -> None:
    concern_in("Hello.")
