"""Single sentences, steered by keyword, topic, kind and grammar point."""

from collections.abc import Sequence
from dataclasses import replace

from tutorbot_english.words import open_contraction
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.keywords import Keyword, common_words, is_fit_to_say, other_forms, spellings
from tutorbot_generator.phrases import owner_of_point
from tutorbot_generator.request import Request, Sentence, topics
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import controls
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import count_words
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer

# Costs, in the gate's units of doubt.
COPY = 0.7
SECOND_CHOICE = 0.4
A_WORD_SHORT = 0.25
QUESTION_SHARE = 0.25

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
    keywords = _keywords(writer, request, keyword)
    by_tokens = {keyword.tokens: keyword for keyword in keywords}
    gate = writer.gate

    def draw_round(number: int) -> list[Draft]:
        options = keywords if keyword else _chance_keywords(writer, request, number)
        plans = [_plan(writer, request, options) for _ in range(DRAFTS_A_ROUND)]
        return [
            draft
            for draft in writer.sample(plans)
            if gate.suits_level(draft.tokens, request)
            and _has_keyword(draft)
            and gate.answers(draft.tokens, request)
        ]

    def cost(rating: Rating) -> float | None:
        tokens = rating.draft.tokens
        way = by_tokens.get(tuple(rating.draft.plan.keyword))
        too_short = max(0, writer.level.sentence_words.start - count_words(tokens))
        extra = _awkwardness(tokens, request) + A_WORD_SHORT * too_short
        if way and way.said:
            risk = _risk_of_standing_in(writer, tokens, way)
            return None if risk is None else extra + risk
        # There are few natural questions about any one thing, so a known one is welcome.
        copy = COPY / 4 if request.kind == "question" else COPY
        return (
            extra + copy * rating.is_copy + SECOND_CHOICE * (way is not None and way != keywords[0])
        )

    def spell(draft: Draft) -> str:
        return _spell(writer, draft, by_tokens.get(tuple(draft.plan.keyword)))

    if (keywords or not keyword) and (text := writer.best(draw_round, cost, spell)):
        return Sentence(text, "lstm")
    if keyword and request.topic:
        return gated_sentence(writer, replace(request, topic=None), keyword)
    return _from_bank(writer, request, keyword)


def raw_sentence(writer: Writer, request: Request, keyword: str | None) -> Sentence:
    options = _keywords(writer, request, keyword) or _chance_keywords(writer, request, 0)
    [draft] = writer.sampler.sample(
        [_plan(writer, request, options[:1])], writer.rng, writer.temperature
    )
    return Sentence(_spell(writer, draft, options[0] if options else None), "lstm")


def _keywords(writer: Writer, request: Request, keyword: str | None) -> list[Keyword]:
    ways = spellings(keyword, writer.vocabulary) if keyword else []
    return ways + other_forms(ways[0], writer.vocabulary) if ways and request.grammar else ways


def _chance_keywords(writer: Writer, request: Request, number: int) -> list[Keyword]:
    """Without a keyword the network keeps to the same few subjects, so some are drawn for it."""
    vocabulary = writer.vocabulary
    if request.topic:
        words = [word for word in topics()[request.topic] if word in vocabulary]
    elif request.grammar:
        # A rare word seldom fits a given grammar point.
        words = [word for word in common_words(vocabulary) if not vocabulary.is_rare(word)]
        return [Keyword(()), *(Keyword((writer.pick(words),)) for _ in range(3) if words)]
    else:
        words = common_words(vocabulary)
        hardest = max((vocabulary.entries[word].level for word in words), default=0)
        easiest = min(hardest, writer.level.hardest_word - 1)
        words = [word for word in words if vocabulary.entries[word].level >= easiest]
    return [Keyword((writer.pick(words),)) for _ in range(4 + 4 * number)] if words else []


def _plan(writer: Writer, request: Request, keywords: Sequence[Keyword]) -> Plan:
    rng, lengths = writer.rng, writer.level.sentence_words
    kind = request.kind or ("question" if rng.random() < QUESTION_SHARE else "statement")
    words = lengths[rng.integers(1, len(lengths) * 3 // 4)]
    keyword = writer.pick(keywords).tokens if keywords else ()
    rare = keyword and writer.vocabulary.is_rare(keyword[0])
    company = keyword[0] if keyword else ""
    if request.grammar and (not keyword or (not rare and rng.random() < 0.6)):
        company = owner_of_point(request.grammar)
    if rng.random() < 0.7:
        # The company may have no sentence of this kind or length.
        return Plan(controls(request.kind, request.grammar), keyword, company=company)
    # Some drafts go unguided, and join words in new ways.
    guided = rare and not request.grammar
    return Plan(controls(kind, request.grammar, words), keyword, company=company if guided else "")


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


def _risk_of_standing_in(writer: Writer, tokens: list[str], keyword: Keyword) -> float | None:
    """Low if the sentence would do for the stand-in's kin too, unlike "a piece of cake"."""
    [word] = keyword.tokens
    # The stand-in needs no object here, but the verb that it stands for may.
    if tokens[-3:-1] == ["to", word]:
        return None
    if not keyword.kin:
        return 0.0
    swapped = [[other if token == word else token for token in tokens] for other in keyword.kin]
    risks = sorted(map(writer.gate.strangeness, swapped))[:3]
    return sum(risks) / len(risks) if risks[0] < 1.1 else None


def _has_keyword(draft: Draft) -> bool:
    return all(token in draft.tokens for token in draft.plan.keyword)


def _spell(writer: Writer, draft: Draft, keyword: Keyword | None) -> str:
    said = {keyword.tokens[0]: keyword.said} if keyword and keyword.said else {}
    return writer.spell(draft.tokens, said)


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
