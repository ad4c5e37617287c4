"""A question or comment that follows from what the learner said.

The learner's words only steer the network. What it writes passes the same gate as any sentence.
"""

from collections.abc import Sequence

from tutorbot_english.patterns import compile_pattern
from tutorbot_english.words import END_MARKS, split_sentences
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.keywords import common_words
from tutorbot_generator.meaning import embed, embed_fixed
from tutorbot_generator.request import Request, Sentence
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import controls, kind_of
from tutorbot_generator.suitability import unfitness
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import Vocabulary, count_words
from tutorbot_generator.weights import Floats
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer

LONGEST_TURN = 400
CONTEXT_TOKENS = 12
UNFIT_TURN = 0.3
# The cosine between turn and reply that is needed, and that beyond which nothing more is gained.
RELATED, CLOSE = 0.3, 0.55
RELEVANCE_WEIGHT = 8.0

_SHAPES = {
    # A question is put to the learner, and needs nothing but the turn to be understood.
    "question": "^ (?! _* (NAME | PLACE | i | me | my | we | us | our | he | she | him | her | his))"
    " (?! why (do not | are | would)) (what | which | who | where | when | how | why | do | did | have | are | can | is)"
    " _* (you | your)",
    "answer": "^ (?! _* (NAME | you | your | too | also | that | not)) (i | my)",
    "comment": "^ (?! _* (NAME | he | she | him | her | his))"
    " (i (also | really)? (like | love | enjoy) | (that | it) ('s | is | sounds) | (NN | NNS | VBG) (is | are))",
}
_PATTERNS = {shape: compile_pattern(pattern, {}) for shape, pattern in _SHAPES.items()}


def reply(writer: Writer, turn: str, kind: str | None) -> Sentence:
    # A turn may hold lone surrogates, which the encoder refuses.
    turn = turn[-LONGEST_TURN:].encode(errors="replace").decode()
    vocabulary = writer.vocabulary
    heard = tokenise(turn)
    if not any(token.isascii() and token[0].isalpha() for token in heard):
        return _from_bank(writer, bank().not_understood, kind)
    if unfitness(turn) > UNFIT_TURN:
        return _from_bank(writer, bank().unfit_turn, kind)
    last = tokenise(split_sentences(turn)[-1])
    context = last if last[-1] in END_MARKS else [*last, "."]
    asked = kind_of(context) == "question"
    request = Request(kind or ("statement" if asked else "question"))
    shape = "question" if request.kind == "question" else "answer" if asked else "comment"
    state = writer.sampler.read(context[-CONTEXT_TOKENS:])
    meaning = embed(turn)
    keywords = [(), *((word,) for word in _subjects(heard, meaning, vocabulary))]

    def draw_round(number: int) -> list[Draft]:
        plans = [
            Plan(controls(request.kind, reply=True), keywords[index % len(keywords)])
            for index in range(DRAFTS_A_ROUND)
        ]
        drafts = writer.sample(plans, state=state)
        return [draft for draft in drafts if follows(draft.tokens)]

    def follows(tokens: list[str]) -> bool:
        return (
            3 <= count_words(tokens) < writer.level.sentence_words.stop
            and writer.gate.answers(tokens, request)
            and bool(_PATTERNS[shape].search(vocabulary.tagged(tokens)))
            and not _echoes(tokens, heard, vocabulary)
        )

    def cost(rating: Rating) -> float | None:
        nearness = float(embed(" ".join(rating.draft.tokens)) @ meaning)
        return RELEVANCE_WEIGHT * max(CLOSE - nearness, 0) if nearness > RELATED else None

    text = writer.best(draw_round, cost, lambda draft: writer.spell(draft.tokens, {}))
    return Sentence(text, "lstm") if text else _from_bank(writer, bank().follow_ups, request.kind)


def _subjects(heard: Sequence[str], meaning: Floats, vocabulary: Vocabulary) -> list[str]:
    """The known words nearest to the turn's meaning, those that the learner used first."""
    words = common_words(vocabulary)
    if not words:
        return []
    nearness = embed_fixed(words) @ meaning + [0.15 * (word in heard) for word in words]
    return [words[index] for index in (-nearness).argsort()[:3]]


def _echoes(tokens: Sequence[str], heard: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it only says or asks what was just said: "Do you like cats?" after "I like cats"."""
    opens_up = tokens[0] in ("why", "how", "when", "where", "who") or "kind" in tokens
    return not opens_up and set(map(vocabulary.stem, tokens)) <= set(
        map(vocabulary.stem, [*heard, "."])
    )


def _from_bank(writer: Writer, sentences: Sequence[str], kind: str | None) -> Sentence:
    fitting = [text for text in sentences if kind in (None, kind_of(text))]
    return Sentence(writer.pick_fresh(fitting), "bank")
