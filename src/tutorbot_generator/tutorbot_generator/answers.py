"""Written answers to a learner's questions about the robot."""

from functools import cache

from tutorbot_english.meaning import embed, embed_fixed
from tutorbot_generator.names import DATA
from tutorbot_generator.weights import Floats
from tutorbot_runtime.yaml_files import Schema, load_yaml

# Below this cosine, a question of the same shape is usually about something else.
SAME_QUESTION = 0.88


class _Answers(Schema):
    answers: dict[str, str]


@cache
def _known() -> tuple[Floats, list[str]]:
    answers = load_yaml(DATA / "answers.yaml", _Answers).answers
    return embed_fixed(list(answers)), list(answers.values())


def answer_to(question: str) -> str | None:
    questions, answers = _known()
    nearness = questions @ embed(f"{question.rstrip('?.! ')}?")
    return answers[nearness.argmax()] if nearness.max() > SAME_QUESTION else None
