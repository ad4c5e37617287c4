import pytest

from tutorbot_dialogue.conversation import Heard
from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_dialogue.wording import Wording
from tutorbot_language.matcher import Matcher
from tutorbot_language.understanding import Verdict
from tutorbot_language.vocabulary import Vocabulary
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


@pytest.fixture(scope="session")
def understand():
    """Gives what dialogue gets for a sentence, from the real matcher."""
    matcher, vocabulary = Matcher.load(), Vocabulary.load()
    phrasebook = load_yaml(config_file("phrases.yaml"), Phrasebook)

    def understand(text, is_clear=True):
        meaning = matcher.match(text)
        verdict = Verdict(meaning.cause, meaning.reason, meaning.steps, meaning.clarification)
        return Heard(text, verdict, is_clear), Wording(phrasebook, vocabulary, meaning.language)

    return understand
