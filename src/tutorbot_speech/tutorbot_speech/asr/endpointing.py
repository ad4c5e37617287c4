"""How long a pause must last before the turn is over, judged from the words so far."""

from dataclasses import dataclass

from tutorbot_language.text import words
from tutorbot_speech.asr.commands import Commands, Shape

STOP_PAUSE_S = 0.2

# No sentence ends with one of these, or hardly ever.
_DANGLING = frozenset(
    """a an the and or but because so if to of for with from at in into onto my your our their its
    very is are was were am i we they he she i'm it's um uh er erm hmm then than
    把 到 的 和 跟 往 向 在 嗯 呃 将 再 先""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Endpointing:
    command_s: float = 0.45
    extensible_s: float = 0.8
    sentence_s: float = 1.0
    answer_s: float = 1.8

    def pause_s(self, text: str, commands: Commands, in_lesson: bool, expected: str) -> float:
        if expected and words(text) == words(expected):
            return self.extensible_s
        shape = commands.shape(text)
        if shape is Shape.STOP:
            return self.command_s if in_lesson else STOP_PAUSE_S
        trails_off = text.endswith(("...", "…", ",", "，"))
        if not (in_lesson or trails_off or shape is Shape.OTHER):
            return self.command_s if shape is Shape.COMPLETE else self.extensible_s
        said = words(text)
        is_unfinished = trails_off or (bool(said) and said[-1] in _DANGLING)
        return (self.answer_s if in_lesson else self.sentence_s) * (1.8 if is_unfinished else 1.0)
