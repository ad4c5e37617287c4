"""Single sentences, steered by keyword, topic, kind and grammar point."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutorbot_english.words import open_contraction
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.keywords import Keyword, common_words, is_fit_to_say, other_forms, spellings
from tutorbot_generator.request import Request, Sentence, topics
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import controls
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import count_words
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer

# Costs, in the gate's units of doubt.
COPY = 0.62
SECOND_CHOICE = 0.4
A_WORD_SHORT = 0.45
QUESTION_SHARE = 0.15
CHANCE_KEYWORD_FREQUENCY = 50
# A keyword and a grammar point often do not go together, and then the best draft is still forced.
FORCED = -0.7

_OWNERS = {
    "my": {"i", "me"},
    "your": {"you"},
    "his": {"he", "him", "<boy1>"},
    "her": {"she", "<girl1>"},
    "our": {"we", "us", "i"},
    "their": {"they", "them", "and"},
}


def gated_sentence(writer: Writer, request: Request, keyword: str | None) -> Sentence:
    if keyword and not is_fit_to_say(keyword, writer.vocabulary):
        return _from_bank(writer, request, None)
    if text := next(gated_texts(writer, request, keyword), None):
        return Sentence(text, "lstm")
    if keyword and request.topic:
        return gated_sentence(writer, replace(request, topic=None), keyword)
    return _from_bank(writer, request, keyword)


def gated_texts(writer: Writer, request: Request, keyword: str | None) -> Iterator[str]:
    """All that pass of the drafts for one sentence, the best first."""
    keywords = _keywords(writer, request, keyword)
    gate = writer.gate

    def draw_round(number: int) -> list[Draft]:
        options = keywords if keyword else _chance_keywords(writer, request)
        plans = [_plan(writer, request, options, number) for _ in range(DRAFTS_A_ROUND)]
        return [
            draft
            for draft in writer.sample(plans)
            if gate.suits_level(draft.tokens, request)
            and _has_keyword(draft)
            and gate.answers(draft.tokens, request)
        ]

    def cost(rating: Rating) -> float | None:
        if keyword and request.grammar and rating.doubt > FORCED:
            return None
        tokens = rating.draft.tokens
        too_short = max(0, writer.level.sentence_words.start - count_words(tokens))
        extra = _awkwardness(tokens, request) + A_WORD_SHORT * too_short
        # There are few natural questions about any one thing, so a known one is welcome.
        copy = COPY / 4 if request.kind == "question" else COPY
        second = keywords and rating.draft.plan.keyword != keywords[0].tokens
        return extra + copy * rating.is_copy + SECOND_CHOICE * bool(second)

    if keywords or not keyword:
        yield from writer.best_first(draw_round, cost, partial(_spell, writer))


def raw_sentence(writer: Writer, request: Request, keyword: str | None) -> Sentence:
    options = _keywords(writer, request, keyword) or _chance_keywords(writer, request)
    [draft] = writer.sampler.sample(
        [_plan(writer, request, options[:1])], writer.rng, writer.temperature
    )
    return Sentence(_spell(writer, draft), "lstm")


def _keywords(writer: Writer, request: Request, keyword: str | None) -> list[Keyword]:
    ways = spellings(keyword, writer.vocabulary) if keyword else []
    return ways + other_forms(ways[0], writer.vocabulary) if ways and request.grammar else ways


def _chance_keywords(writer: Writer, request: Request) -> list[Keyword]:
    """Without a keyword the network keeps to the same few subjects, so some are drawn for it."""
    vocabulary = writer.vocabulary
    if request.topic:
        words = [word for word in topics()[request.topic] if word in vocabulary]
    elif request.grammar:
        # A rare word seldom fits a given grammar point.
        words = [word for word in common_words(vocabulary) if not vocabulary.is_rare(word)]
        return [Keyword(()), *(Keyword((writer.pick(words),)) for _ in range(3) if words)]
    else:
        words = common_words(vocabulary, CHANCE_KEYWORD_FREQUENCY)
        hardest = max((vocabulary.entries[word].level for word in words), default=0)
        easiest = min(hardest, writer.level.hardest_word - 1)
        words = [word for word in words if vocabulary.entries[word].level >= easiest]
    return [Keyword((writer.pick(words),)) for _ in range(3)] if words else []


def _plan(writer: Writer, request: Request, keywords: Sequence[Keyword], number: int = 0) -> Plan:
    """Each round aims a word shorter, since a short sentence is likelier to make sense."""
    rng, lengths = writer.rng, writer.level.sentence_words
    kind = request.kind or ("question" if rng.random() < QUESTION_SHARE else "statement")
    words = lengths[rng.integers(len(lengths) // 2 + 1)] + 2 * request.has_two_clauses - number
    words = max(words, request.fewest_words + 1) if request.fewest_words else words
    keyword = writer.pick(keywords or [Keyword(())])
    return Plan(controls(kind, request.grammar, words), keyword.tokens, said=keyword.said)


def _awkwardness(tokens: list[str], request: Request) -> float:
    words = {part for token in tokens for part in open_contraction(token)}
    # "I am bored with his job": an owner who is nowhere else in the sentence is often a slip.
    strays = sum(owner in words and words.isdisjoint(who) for owner, who in _OWNERS.items())
    has_person = any(not words.isdisjoint(who) for who in _OWNERS.values())
    cost = 0.6 * strays * has_person
    if request.kind == "question":
        # Out of the blue, a question is easiest to answer if it is about the learner, now.
        unexplained = words & {
            "my",
            "me",
            "our",
            "his",
            "her",
            "this",
            "that",
            "it",
            "not",
            "<boy1>",
            "<girl1>",
        }
        past = not request.grammar and words & {"did", "was", "were"}
        cost += 0.5 * (bool(unexplained) + bool(past) + words.isdisjoint({"you", "your"}))
    return cost


def _has_keyword(draft: Draft) -> bool:
    return all(token in draft.tokens for token in draft.plan.keyword)


def _spell(writer: Writer, draft: Draft) -> str:
    return writer.spell(draft.tokens, draft.plan.stand_ins)


def _from_bank(writer: Writer, request: Request, keyword: str | None) -> Sentence:
    """The kind and grammar point come first, then the keyword, then the topic."""

    def answering(sentences: Sequence[str], wanted: Request) -> list[str]:
        return [text for text in sentences if writer.gate.answers(tokenise(text), wanted)]

    sentences = bank().up_to(writer.level.name)
    shape = replace(request, topic=None)
    choices = []
    if keyword:
        words = set(tokenise(keyword))
        choices.append(
            answering(
                [text for text in sentences + bank().guarded if words <= set(tokenise(text))], shape
            )
        )
        if not request.grammar:
            choices.append(
                answering([frame.format(keyword) for frame in bank().keyword_frames], shape)
            )
    choices += [answering(sentences, wanted) for wanted in (request, shape, Request(request.kind))]
    return Sentence(writer.pick_fresh(next(filter(None, choices))), "bank")
