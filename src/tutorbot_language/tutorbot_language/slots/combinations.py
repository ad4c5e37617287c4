"""Two mentions that fill one slot: a list, a correction, an exclusion or a clarification."""

from collections.abc import Iterator
from dataclasses import replace

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.lexical.automaton import Sentence, Span
from tutorbot_language.lexical.lexicon import Classes
from tutorbot_language.slots.mention import Mention, Mentions
from tutorbot_language.text import has_chinese

MAX_LIST = 4
UNCLEAR_COST = 4.0


def combined(
    start: int, sentence: Sentence, classes: Classes, found: Mentions, catalogue: Catalogue
) -> Iterator[Span[Mention]]:
    for first in found[start]:
        for second in found[first.end] if sentence.pause_at(first.end) else ():
            if (mention := _both(first.label, second.label)) and not second.doubtful:
                yield Span(start, second.end, mention, first.cost + second.cost + 1, first.doubtful)
        for word in classes.at(first.end, "also", "corrections", "denials", "exclusions"):
            unclear = is_unclear(word, sentence, classes)
            for second in _linked(word, classes, found):
                if mention := _merged(first.label, word.label, second.label, catalogue):
                    cost = first.cost + word.cost + second.cost + 1 + unclear * UNCLEAR_COST
                    doubtful = first.doubtful or second.doubtful or unclear
                    yield Span(start, second.end, mention, cost, doubtful)


def _both(first: Mention, second: Mention) -> Mention | None:
    """As in "the cylinder, the red one"."""
    options = tuple(each for each in first.options if each in second.options)
    is_plain = not any(each.more or each.reference for each in (first, second))
    return Mention(first.kind, options) if options and is_plain else None


def _merged(first: Mention, link: str, second: Mention, catalogue: Catalogue) -> Mention | None:
    if first.kind is None or first.kind != second.kind:
        return None
    if first.more or first.reference or second.reference:
        return None
    second = second.narrowed(first.options, catalogue)
    first = first.narrowed(second.options, catalogue)
    if link == "also":
        is_list = first.number is None and len(second.more) + 2 <= MAX_LIST
        return replace(first, more=tuple(second.members())) if is_list else None
    if link != "exclusions":
        return second
    left = tuple(option for option in first.options if option not in second.options)
    if second.more or not (left or first.number != second.number):
        return None
    return replace(first, options=left)


def is_unclear(word: Span[str], sentence: Sentence, classes: Classes) -> bool:
    """Only the punctuation tells 不是，蓝色的 ("no, the blue") from 不是蓝色的 ("not the blue")."""
    if word.label == "denials":
        is_last = not any(classes.at(word.end, "denials", "corrections"))
        is_chinese = has_chinese(sentence.tokens[word.start].text)
        return is_chinese and is_last and not sentence.pause_at(word.end)
    if word.label not in ("exclusions", "negators"):
        return False
    may_deny = classes.has(word, "denials")
    return sentence.pause_at(word.end) or (may_deny and not sentence.pause_at(word.start))


def _linked(word: Span[str], classes: Classes, found: Mentions) -> Iterator[Span[Mention]]:
    """The mentions that follow `word`, past hesitations and further words of correction."""
    corrects = word.label in ("corrections", "denials")
    between = ("fillers", "corrections", "denials", "links") if corrects else ("fillers",)
    ends, skipped = {word.end}, set[int]()
    for _ in range(3):
        ends |= {span.end for end in ends for span in classes.at(end, *between) if not span.cost}
        # "The door, no, not the door, the window"
        for denial in (each for end in ends for each in classes.at(end, "exclusions") if corrects):
            skipped |= {span.end for span in found[denial.end]}
        ends |= skipped
    return (span for end in sorted(ends) for span in found[end])
