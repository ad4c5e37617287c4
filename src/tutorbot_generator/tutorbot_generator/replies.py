"""A question or comment that follows from what the learner said.

The learner's words only steer the network. What it writes passes the same gate as any sentence.
"""

from collections.abc import Sequence

from tutorbot_english.words import END_MARKS, split_sentences
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.meaning import embed
from tutorbot_generator.request import Request, Sentence
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import controls, kind_of
from tutorbot_generator.suitability import unfitness
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import Vocabulary
from tutorbot_generator.writer import DRAFTS_A_ROUND, FLOOR, Writer

LONGEST_TURN = 400
CONTEXT_TOKENS = 12
UNFIT_TURN = 0.3


def reply(writer: Writer, turn: str, kind: str | None) -> Sentence:
    # A turn may hold lone surrogates, which the encoder refuses.
    turn = turn[-LONGEST_TURN:].encode(errors="replace").decode()
    vocabulary = writer.vocabulary
    cast: dict[str, str] = {}
    heard = tokenise(turn, cast)
    if not any(token.isascii() and token.isalpha() for token in heard):
        return _from_bank(writer, bank().not_understood, kind)
    if unfitness(turn) > UNFIT_TURN:
        return _from_bank(writer, bank().unfit_turn, kind)
    last = tokenise(split_sentences(turn)[-1], cast)
    context = last if last[-1] in END_MARKS else [*last, "."]
    request = Request(kind or ("statement" if kind_of(context) == "question" else "question"))
    state = writer.sampler.read(context[-CONTEXT_TOKENS:])
    meaning = embed(turn)
    subjects = _subjects(heard, vocabulary)

    def draw_round(number: int) -> list[Draft]:
        keywords = [(), *((word,) for word in subjects)]
        plans = [
            Plan(controls(request.kind, reply=True), keywords[index % len(keywords)])
            for index in range(DRAFTS_A_ROUND)
        ]
        drafts = writer.sampler.sample(plans, writer.rng, writer.temperature, FLOOR, state=state)
        return [draft for draft in drafts if is_reply(draft.tokens)]

    def is_reply(tokens: list[str]) -> bool:
        return writer.gate.answers(tokens, request) and len(tokens) > 3

    def cost(rating: Rating) -> float:
        return 0.0

    found = writer.best(draw_round, lambda draft: writer.spell(draft.tokens, cast), cost)
    return Sentence(found[1], "lstm") if found else _from_bank(writer, bank().follow_ups, kind)


def _subjects(tokens: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    known = {token for token in tokens if vocabulary.stem(token)}
    return sorted(known, key=lambda token: (vocabulary.entries[token].frequency, token))[:2]


def _from_bank(writer: Writer, sentences: Sequence[str], kind: str | None) -> Sentence:
    fitting = [text for text in sentences if kind in (None, kind_of(text))]
    return Sentence(writer.pick_fresh(fitting), "bank")
