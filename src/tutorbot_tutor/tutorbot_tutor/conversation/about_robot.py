"""What the robot says when it is asked something. It is all written, since a writer invents."""

from tutorbot_english.parsing import parse
from tutorbot_generator.answers import answer_to
from tutorbot_tutor import answers
from tutorbot_tutor.conversation.phrases import noun_phrase
from tutorbot_tutor.conversation.rules import Stance, rules
from tutorbot_tutor.sentences import is_model


def stance_on(question: str) -> Stance | None:
    """Its own answer to that question, or else the one for all questions of that form."""
    words, thing = answers.plain(question), _object_of(question)
    fitting = [each for each in rules().stances if each.asked and each.asked.search(words)]
    if own := answer_to(question):
        return Stance(says=own, then=fitting[0].then if fitting else "")
    for each in fitting:
        says = each.says.replace("{thing}", thing)
        if says == each.says or (thing and answers.may_be_said(says) and is_model(says)):
            return each.model_copy(update={"says": says})
    return None


def is_known_of_learner(question: str, said_so_far: str) -> bool:
    """Then "What about you?" would show that the robot has not listened."""
    nouns = [each.lower_ for each in parse(question).tokens if each.pos_ in ("NOUN", "PROPN")]
    return bool(nouns) and all(answers.uses(said_so_far, noun) for noun in nouns)


def _object_of(question: str) -> str:
    objects = (noun_phrase(each) for each in parse(question).tokens if each.dep_ == "dobj")
    return next(objects, "")
