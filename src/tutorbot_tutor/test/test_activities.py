import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.screen import screen
from tutorbot_tutor.script import Script
from tutorbot_tutor.turn import Response


@pytest.mark.parametrize("name", ["juggle", "question"])
def test_a_lesson_lists_only_activities_that_can_be_set_in_one(name):
    with pytest.raises(UserError, match=r"line 4: activities.0: choose from did, doing, fix"):
        course.save(
            "own", f"title: {{en: A}}\nlevel: beginner\nwords: [{{word: a}}]\nactivities: [{name}]"
        )


def test_a_task_whose_package_was_uninstalled_is_passed_over(facing):
    learner = facing(kind="juggle")
    assert screen(learner.record, Response())["task"]["kind"] == "talk"
    assert learner.say("Hello").is_right is None
    assert learner.task.kind == "use"


def test_a_script_that_extends_the_default_keeps_its_actions_in_their_places(tmp_path):
    default = Script.load()
    (tmp_path / "config").mkdir()
    (tmp_path / "config/tutor.yaml").write_text(
        "extends: default\nphrases: {right: [Super!]}\n"
        "actions: [{phrase: shrug, clue: I wonder., steps: [{intent: shrug}], needs: [[shrug]]}]"
    )
    own = Script.load()
    assert (own.actions[:-1], own.actions[-1].phrase) == (default.actions, "shrug")
    assert (own.phrases["right"], own.topics) == (["Super!"], default.topics)
