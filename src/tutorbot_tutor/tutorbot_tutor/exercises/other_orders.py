"""The other orders that English allows a sentence's words. Some of them will make no sense."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from tutorbot_english.lexicon import lemmas
from tutorbot_english.parsing import parse

_ADVERBIALS = ("advmod", "npadvmod", "prep", "advcl", "prt", "intj")
_VERBS = ("VERB", "AUX")

Order = list[int]


def other_orders(sentence: str) -> tuple[list[str], list[str]]:
    """Those with a phrase moved, and those with two exchanged."""
    parsed = parse(sentence)
    tokens = [token for token in parsed.tokens if not token.is_punct]
    words = {token.i: word for token, word in zip(parsed.tokens, parsed.words, strict=True)}
    whole = [token.i for token in tokens]

    def written(orders: Iterator[Order]) -> list[str]:
        return [" ".join(words[at] for at in order).replace(" 's", "'s") for order in orders]

    return written(_moved(tokens, whole)), written(_exchanged(tokens, whole))


def _moved(tokens: list[Any], whole: Order) -> Iterator[Order]:
    """Adverbials go to either end or beside their verb, and a helping verb round its subject."""
    for token in tokens:
        verb, end = token.head, whole[-1] + 1
        if token.dep_ in _ADVERBIALS and (verb.pos_ in _VERBS or token.dep_ == "prep"):
            places = [0, end]
            if token.dep_ in ("advmod", "prt"):
                places.append(verb.i + (token.dep_ == "prt" or verb.pos_ == "AUX"))
            yield from (_put(whole, _phrase(token), place) for place in places)
        elif token.dep_ in ("nsubj", "nsubjpass", "expl"):
            helpers = (each for each in (*verb.children, verb) if _can_lead(each))
            if helper := next(helpers, None):
                subject = _phrase(token)
                yield _put(whole, [helper.i], subject[0] if helper.i > token.i else subject[-1] + 1)


def _exchanged(tokens: list[Any], whole: Order) -> Iterator[Order]:
    """Two noun phrases, two words of a kind, or two clauses round an "and"."""
    phrases = [[token.i for token in chunk] for chunk in tokens[0].doc.noun_chunks]
    pairs = list(combinations(phrases, 2))
    pairs += [([a.i], [b.i]) for a, b in combinations(tokens, 2) if a.tag_ == b.tag_]
    for joint in (token.i for token in tokens if token.dep_ == "cc"):
        sides = [at for at in whole if at < joint], [at for at in whole if at > joint]
        if all(any(each.dep_ == "nsubj" and each.i in side for each in tokens) for side in sides):
            pairs.append(sides)
    for first, second in pairs:
        places = {first[0]: second, second[0]: first}
        yield [
            each
            for at in whole
            for each in places.get(at, [at] * (at not in first + second))
            if each in whole
        ]


def _can_lead(verb: Any) -> bool:
    return bool(verb.pos_ == "AUX" or "be" in lemmas(verb.lower_))


def _phrase(head: Any) -> Order:
    return [token.i for token in head.subtree if not token.is_punct] or [head.i]


def _put(whole: Order, part: Order, before: int) -> Order:
    rest = [at for at in whole if at not in part]
    return [at for at in rest if at < before] + part + [at for at in rest if at >= before]
