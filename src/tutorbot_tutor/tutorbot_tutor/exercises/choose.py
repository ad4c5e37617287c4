"""A graded multiple-choice item: for placement, and to see whether the next level is in reach."""

from tutorbot_tutor import levels
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import has_part, is_among
from tutorbot_tutor.exercises.base import Exercise, listed
from tutorbot_tutor.exercises.variants import completed, mark_variant
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.lesson import GAP
from tutorbot_tutor.marking import Mark


class Choose(Exercise):
    layout = "choose"
    in_lessons = False
    is_sentence_drill = is_graded = True

    def introduction(self, setting: Setting) -> str:
        return setting.phrase("stretch") if setting.session.kind == "lesson" else ""

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        learner, session, rng = setting.learner, setting.session, setting.rng
        if session.kind == "lesson" and session.right < session.marked / 2:
            # A lesson that was already too hard should not end with something harder.
            return None
        level = planned.text or levels.most_telling(learner)
        items = [item for item in setting.placement.items if item.level == level]
        seen = learner.items_seen
        fresh = [item for item in items if item.sentence not in seen]
        item = (
            rng.choice(fresh) if fresh else min(items, key=lambda item: seen.index(item.sentence))
        )
        learner.items_seen = [each for each in seen if each != item.sentence] + [item.sentence]
        choices = rng.sample([item.answer, *item.wrong], len(item.wrong) + 1)
        sentence = setting.spelt(item.sentence)
        return Task(
            say=setting.phrase("choose", sentence=sentence, choices=listed(choices)),
            sentence=sentence,
            choices=[Choice(text=choice) for choice in choices],
            answers=[sentence.replace(GAP, item.answer), item.answer],
            hint=setting.phrase("not_this", word=f"“{item.wrong[0]}”"),
            point=item.grammar,
            level=item.level,
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        if is_among(answer, task.expected):
            return Mark(is_among(answer, task.answers))
        sentence, (model, key) = completed(task, answer), task.answers
        others = (each.text for each in task.choices if not has_part(model, each.text))
        if not has_part(sentence, key) or any(has_part(sentence, each) for each in others):
            return Mark(False)
        return mark_variant(setting, task, sentence)
