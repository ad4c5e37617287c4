"""Fetches the sentence models and learns the default catalogue, so that later starts are quick."""

from tutorbot_language.encoders.pretrained import ENGLISH, MULTILINGUAL
from tutorbot_language.encoders.transformer import transformer
from tutorbot_language.matcher import Matcher


def prefetch() -> None:
    for model in (MULTILINGUAL, ENGLISH):
        transformer(model)
    Matcher.load()
