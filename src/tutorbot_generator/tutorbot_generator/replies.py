"""A question or comment that follows from what the learner said.

The learner's words only steer the network. What it writes passes the same gate as any sentence.
"""

import re
from collections.abc import Sequence
from functools import cache

from tutorbot_english.meaning import embed
from tutorbot_english.patterns import compile_pattern
from tutorbot_english.words import END_MARKS, is_worded_to_ask, split_sentences
from tutorbot_generator.answers import answer_to
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.judge import opinion
from tutorbot_generator.names import DATA, USUAL_CAST
from tutorbot_generator.request import Sentence
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import TURN_TOKENS, controls, kind_of
from tutorbot_generator.suitability import unfitness
from tutorbot_generator.tokens import render, tokenise
from tutorbot_generator.vocabulary import Vocabulary, count_words
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer
from tutorbot_runtime.yaml_files import Schema, load_yaml

LONGEST_TURN = 400
UNFIT_TURN, UNFIT_TURN_OPINION = 0.25, -4.0
# The cosine between turn and reply that costs nothing, and the doubt for each 1.0 less.
CLOSE, RELEVANCE_WEIGHT = 0.6, 3.2
# Beyond this a reply only repeats the turn.
CLOSEST = 0.75
# A reply that is only fairly sure is worse than the bank's "Can you tell me more?".
DOUBTFUL = -1.5

_CLAUSE_BREAK = re.compile(
    r",\s+(?:(?:and|but|so|yet)\s+)?|\s+(?:but|so|and(?= (?:I|we|it|he|she|they)\b))\s+"
    r"|\s+(?=because|although|whereas|which|while)"
)
_ABOUT_ONESELF = re.compile(r"(i|my|we|our|last|yesterday|every)\b", re.IGNORECASE)
_SAYS_NOTHING = ("like", "love", "there", "what", "how")
_SUBJECT_TAGS = frozenset({"NN", "NNS", "VB", "VBG"})


class _Premise(Schema):
    question: str
    needs: str = "^"
    unless: str = "$ ^"


class _Conversation(Schema):
    definitions: dict[str, str]
    premises: list[_Premise]
    shapes: dict[str, str]


@cache
def _conversation() -> _Conversation:
    return load_yaml(DATA / "conversation.yaml", _Conversation)


def reply(writer: Writer, turn: str, kind: str | None) -> Sentence:
    # A turn may hold lone surrogates, which the encoder refuses.
    turn = turn[-LONGEST_TURN:].encode(errors="replace").decode()
    heard = tokenise(turn)
    if not any(token.isascii() and token[0].isalpha() for token in heard):
        return _from_bank(writer, bank().not_understood, kind)
    if unfitness(turn) > UNFIT_TURN and opinion(turn).unfitness > UNFIT_TURN_OPINION:
        return _from_bank(writer, bank().unfit_turn, kind)
    sentence = split_sentences(turn)[-1]
    asked = is_question(sentence)
    kind = kind or ("statement" if asked else "question")
    if asked and kind == "statement":
        answer = answer_to(sentence)
        return Sentence(answer, "bank") if answer else _from_bank(writer, bank().no_answer, kind)
    if text := _write(writer, kind, _main_clause(sentence), heard):
        return Sentence(text, "lstm")
    return _from_bank(writer, bank().follow_ups, kind)


def is_question(sentence: str) -> bool:
    tokens = tokenise(sentence)
    # A recogniser may leave out the mark.
    is_asking = is_worded_to_ask(" ".join(tokens))
    return tokens[-1] == "?" or (tokens[-1] not in END_MARKS and is_asking)


def _write(writer: Writer, kind: str, clause: str, heard: list[str]) -> str | None:
    """A reply to `clause`, which does not clash with the rest of what was `heard`."""
    answered = tokenise(clause)
    vocabulary, pattern = writer.vocabulary, _compiled(_conversation().shapes[kind])
    state, meaning = writer.sampler.read(answered[-TURN_TOKENS:]), embed(clause)
    subjects = _subjects(answered, vocabulary)
    barred = _barred_questions(vocabulary.tagged(heard)) if kind == "question" else []

    def draw_round(_: int) -> list[Draft]:
        plans = [
            Plan(controls(kind, reply=True), [writer.pick(subjects)] if subjects and n % 3 else ())
            for n in range(DRAFTS_A_ROUND)
        ]
        return [draft for draft in writer.sample(plans, state) if follows(draft.tokens)]

    def follows(tokens: list[str]) -> bool:
        return (
            3 <= count_words(tokens) < writer.level.sentence_words.stop
            and kind_of(tokens) == kind
            and bool(pattern.search(text := vocabulary.tagged(tokens)))
            and not any(question.search(text) for question in barred)
            and not _echoes(tokens, heard, vocabulary)
        )

    def cost(rating: Rating) -> float | None:
        nearness = float(embed(render(rating.draft.tokens, USUAL_CAST)) @ meaning)
        extra = RELEVANCE_WEIGHT * (CLOSE - min(nearness, CLOSEST))
        return extra if rating.doubt + extra < DOUBTFUL else None

    texts = writer.best_first(
        draw_round, cost, lambda draft: writer.spell(draft.tokens, {}), clause
    )
    return next(texts, None)


def _main_clause(sentence: str) -> str:
    """The network and the judge know only short turns, so a long one is answered in part."""
    clauses = _CLAUSE_BREAK.split(sentence.rstrip(".?! "))
    own = [each for each in clauses if _ABOUT_ONESELF.match(each) and len(each.split()) > 3]
    clause = own[0] if own else sentence.rstrip(".?! ")
    return clause[:1].upper() + clause[1:] + ("?" if sentence.endswith("?") else ".")


def _barred_questions(turn: str) -> list[re.Pattern[str]]:
    return [
        _compiled(premise.question)
        for premise in _conversation().premises
        if _compiled(premise.unless).search(turn) or not _compiled(premise.needs).search(turn)
    ]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return compile_pattern(pattern, _conversation().definitions)


def _subjects(heard: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """The turn's rarest nouns and verbs."""
    entries = vocabulary.entries
    words = {word for word in heard if vocabulary.stem(word)}
    own = [word for word in words if not _SUBJECT_TAGS.isdisjoint(entries[word].tags)]
    return sorted(own, key=lambda word: (entries[word].frequency, word))[:3]


def _echoes(tokens: Sequence[str], heard: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it only says or asks what was just said: "Do you like cats?" after "I like cats"."""
    opens_up = tokens[0] in ("why", "when", "who")
    said = vocabulary.headwords([*heard, *_SAYS_NOTHING])
    is_old = (not vocabulary.stem(word) or said & vocabulary.headwords([word]) for word in tokens)
    return not opens_up and all(is_old)


def _from_bank(writer: Writer, sentences: Sequence[str], kind: str | None) -> Sentence:
    fitting = [text for text in sentences if kind in (None, kind_of(text))]
    return Sentence(writer.pick_fresh(fitting), "bank")
