"""Downloads the sentence encoder, and works out the vectors that the gate and stand-ins need."""

from tutorbot_english.meaning import embed_fixed
from tutorbot_generator.answers import answer_to
from tutorbot_generator.keywords import common_words
from tutorbot_generator.model import Model, available_levels, model_path
from tutorbot_generator.suitability import unfitness


def prefetch() -> None:
    unfitness("Hello.")
    answer_to("Hello?")
    for level in available_levels():
        embed_fixed(common_words(Model.load(model_path(level)).vocabulary))
