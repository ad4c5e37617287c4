"""Hears "stop" in a sentence that is otherwise not understood."""

from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.text import has_chinese

_LEADING = ("fillers", "polite", "requests", "openers", "denials", "corrections", "stop")
_TRAILING = ("fillers", "polite", "closers", "only_in_requests", "stop")


def is_only_stop(scene: Scene) -> bool:
    at = scene.skip(0, _LEADING + _TRAILING)
    return at == len(scene.sentence) and any(_stops(scene))


def shouts_stop(scene: Scene) -> bool:
    """A stop word that opens or closes a phrase, unless it is negated, quoted or talked about."""
    sentence, classes = scene.sentence, scene.classes
    for start, end in _stops(scene):
        begin = next(at for at in range(start, -1, -1) if sentence.pause_at(at))
        finish = next(at for at in range(end, len(sentence) + 1) if sentence.pause_at(at))
        opens = scene.skip(begin, _LEADING) >= end
        closes = scene.skip(end, _TRAILING) >= finish
        is_past = scene.has_after(end, "only_in_requests")
        before = classes.objections(0, begin)
        is_quoted = any(each.end == begin and classes.has(each, "reporting") for each in before)
        if is_quoted or any(each.label in ("condition", "time") for each in before):
            continue
        # 停 also begins words such as 停车场.
        is_word = closes or end - start > 1 or not has_chinese(sentence.tokens[start].text)
        # 别动红色方块 forbids one thing, and does not halt the robot.
        is_word = is_word and (closes or not classes.objections(start, end))
        after = classes.objections(end, finish)
        is_subject = any(classes.has(each, "linking_verbs") for each in after)
        if opens and is_word and not is_subject:
            return True
        # A recogniser may leave out the comma of "go to the door, stop".
        is_noun = any(
            word.end == start for at in range(start) for word in classes.at(at, "determiners")
        )
        if (
            closes
            and finish == len(sentence)
            and not (is_noun or is_past)
            and not classes.objections(begin, end)
        ):
            return any(scene.mentions[at] for at in range(begin, start))
    return False


def _stops(scene: Scene) -> list[tuple[int, int]]:
    spans = (span for at in range(len(scene.sentence)) for span in scene.classes.at(at, "stop"))
    return [(span.start, span.end) for span in spans]
