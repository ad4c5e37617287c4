"""Downloads the language model, and the parser where the environment did not bring it."""

from importlib.util import find_spec

from tutorbot_english.language_model import language_model
from tutorbot_english.parsing import MODEL


def prefetch() -> None:
    language_model()
    if not find_spec(MODEL):
        from spacy.cli.download import download

        download(MODEL)
