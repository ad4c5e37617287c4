from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_language import understanding
from tutorbot_motion import refusals
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


def test_every_cause_has_its_own_words_in_every_language():
    book = load_yaml(config_file("phrases.yaml"), Phrasebook)
    unspoken_or_general = {"cancelled", "link_lost", "fault"}
    assert set(book.failures) - {"other"} == set(refusals.Cause) - unspoken_or_general
    rejections = {cause for cause in understanding.Cause if cause.decision == "reject"}
    assert set(book.rejections) - {"other"} == rejections - {
        "busy",
        "interrupted",
        "unknown_command",
    }
    for section in book.model_dump().values():
        assert all(set(phrase) == {"en", "zh", "zh-Hant", "yue"} for phrase in section.values())
