"""Prepares the models that judge English, and the parser if the environment lacks it."""

from importlib.util import find_spec

from tutorbot_english.checking.tagger import Context, tagged
from tutorbot_english.entailment import inferred
from tutorbot_english.language_model import language_model
from tutorbot_english.meaning import embed
from tutorbot_english.parsing import MODEL
from tutorbot_english.word_forms import forms_of


def prefetch() -> None:
    language_model()
    tagged("Hello.", Context())
    embed("Hello.")
    inferred("Hello.", "Hello.")
    forms_of("go")
    if not find_spec(MODEL):
        from spacy.cli.download import download

        download(MODEL)
