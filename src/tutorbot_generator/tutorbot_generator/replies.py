"""A question or comment that follows from what the learner said.

The learner's words only steer the network. What it writes passes the same gate as any sentence.
"""

from collections.abc import Sequence
from functools import cache
from re import Pattern

from tutorbot_english.patterns import compile_pattern
from tutorbot_english.words import END_MARKS, open_contraction, split_sentences
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import Rating
from tutorbot_generator.meaning import embed, embed_fixed
from tutorbot_generator.names import DATA
from tutorbot_generator.request import Sentence
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import controls, kind_of
from tutorbot_generator.suitability import unfitness
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.vocabulary import Vocabulary, count_words
from tutorbot_generator.weights import Floats
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer
from tutorbot_runtime.yaml_files import Schema, load_yaml

LONGEST_TURN = 400
CONTEXT_TOKENS = 12
UNFIT_TURN = 0.25
# The cosine between turn and reply that is needed, and that beyond which nothing more is gained.
RELATED, CLOSE = 0.27, 0.5
RELEVANCE_WEIGHT = 4.0
# A reply that is only fairly sure is worse than the bank's "Can you tell me more?".
DOUBTFUL = -1.3


class _Premise(Schema):
    question: str
    needs: str = "^"
    unless: str = "$ ^"


class _Conversation(Schema):
    premises: list[_Premise]
    shapes: dict[str, str]
    openings: dict[str, list[str]]
    asking_words: str
    categories: dict[str, str]


@cache
def _conversation() -> _Conversation:
    return load_yaml(DATA / "conversation.yaml", _Conversation)


def category_vectors() -> Floats:
    return embed_fixed(list(_conversation().categories))


def reply(writer: Writer, turn: str, kind: str | None) -> Sentence:
    # A turn may hold lone surrogates, which the encoder refuses.
    turn = turn[-LONGEST_TURN:].encode(errors="replace").decode()
    heard = tokenise(turn)
    if not any(token.isascii() and token[0].isalpha() for token in heard):
        return _from_bank(writer, bank().not_understood, kind)
    if unfitness(turn) > UNFIT_TURN:
        return _from_bank(writer, bank().unfit_turn, kind)
    last = tokenise(split_sentences(turn)[-1])
    if last[-1] not in END_MARKS:
        # A recogniser may leave out the mark.
        last.append("?" if last[0].startswith(("wh", "how")) or last[1:2] == ["you"] else ".")
    asked = kind_of(last) == "question"
    kind = kind or ("statement" if asked else "question")
    shape = "question" if kind == "question" else "answer" if asked else "comment"
    if text := _write(writer, shape, heard, last, embed(turn)):
        return Sentence(text, "lstm")
    return _from_bank(writer, bank().no_answer if shape == "answer" else bank().follow_ups, kind)


def _write(
    writer: Writer, shape: str, heard: list[str], last: list[str], meaning: Floats
) -> str | None:
    vocabulary, conversation = writer.vocabulary, _conversation()
    kind = "question" if shape == "question" else "statement"
    pattern = _compiled(conversation.shapes[shape])
    state = writer.sampler.read(last[-CONTEXT_TOKENS:])
    subjects = _subjects(heard, meaning, vocabulary)
    scope = [
        conversation.asking_words,
        *(conversation.categories.get(word, "") for word in subjects),
    ]
    in_scope = {*map(vocabulary.stem, [*heard, *subjects, *" ".join(scope).split()]), 0}
    answering = _answer_opening(last, vocabulary) if shape == "answer" else []
    openings = [answering] if answering else list(map(tokenise, conversation.openings[shape]))

    barred = _barred_questions(vocabulary.tagged(heard)) if shape == "question" else []

    def draw_round(number: int) -> list[Draft]:
        # Dialogue is a small part of the training text, so alternate rounds draw on all the rest.
        in_dialogue = number % 2 == 0
        plans = []
        for index in range(DRAFTS_A_ROUND):
            opening = writer.pick(openings) if index % 4 or answering else []
            free = not subjects or (shape == "answer" and index % 2)
            keyword = () if free or (word := writer.pick(subjects)) in opening else (word,)
            plans.append(Plan(controls(kind, reply=in_dialogue), keyword, opening))
        drafts = writer.sample(plans, state if in_dialogue else None)
        return [draft for draft in drafts if follows(draft.tokens)]

    def follows(tokens: list[str]) -> bool:
        return (
            3 <= count_words(tokens) < writer.level.sentence_words.stop
            and kind_of(tokens) == kind
            and bool(pattern.search(text := vocabulary.tagged(tokens)))
            and not any(question.search(text) for question in barred)
            and (shape == "answer" or in_scope.issuperset(map(vocabulary.stem, tokens)))
            and (shape != "question" or not _echoes(tokens, heard, vocabulary))
            and (
                shape != "answer"
                or not last[0].startswith("wh")
                or not _echoes(tokens, heard, vocabulary)
            )
        )

    def cost(rating: Rating) -> float | None:
        if rating.doubt > DOUBTFUL:
            return None
        nearness = float(embed(" ".join(rating.draft.tokens)) @ meaning)
        return RELEVANCE_WEIGHT * max(CLOSE - nearness, 0) if nearness > RELATED else None

    return writer.best(draw_round, cost, lambda draft: writer.spell(draft.tokens, {}))


def _barred_questions(turn: str) -> list[Pattern[str]]:
    return [
        _compiled(premise.question)
        for premise in _conversation().premises
        if _compiled(premise.unless).search(turn) or not _compiled(premise.needs).search(turn)
    ]


@cache
def _compiled(pattern: str) -> Pattern[str]:
    return compile_pattern(pattern, {})


def _subjects(heard: Sequence[str], meaning: Floats, vocabulary: Vocabulary) -> list[str]:
    """The turn's rarest content words, and its category: "sport" for a turn about football."""
    asking = _conversation().asking_words.split()
    own = {word for word in heard if vocabulary.stem(word) and word not in asking}
    subjects = sorted(own, key=lambda word: (vocabulary.entries[word].frequency, word))[:2]
    nearness = category_vectors() @ meaning
    category = list(_conversation().categories)[nearness.argmax()]
    return subjects * 2 + [category] * bool(nearness.max() > RELATED and category in vocabulary)


def _answer_opening(question: Sequence[str], vocabulary: Vocabulary) -> list[str]:
    """Gives "my name is" for "What's your name?", and "i eat" for "What do you eat?"."""
    match [part for word in question[:-1] for part in open_contraction(word)]:
        case ["what" | "who", "is" | "'s", "your", *thing] if len(thing) < 3:
            opening = ["my", *thing, "is"]
        case words if "you" in words[1:-1] and words[words.index("you") - 1] in ("do", "can"):
            auxiliary, _, verb = words[words.index("you") - 1 :][:3]
            opening = ["i", verb] if auxiliary == "do" else ["i", auxiliary, verb]
        case _:
            opening = []
    return opening if all(word in vocabulary for word in opening) else []


def _echoes(tokens: Sequence[str], heard: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it only says or asks what was just said: "Do you like cats?" after "I like cats"."""
    opens_up = tokens[0] in ("why", "when", "who")
    said = [*heard, ".", "like", "love", *["favorite"] * ("favourite" in heard)]
    return not opens_up and set(map(vocabulary.stem, tokens)) <= set(map(vocabulary.stem, said))


def _from_bank(writer: Writer, sentences: Sequence[str], kind: str | None) -> Sentence:
    fitting = [text for text in sentences if kind in (None, kind_of(text))]
    return Sentence(writer.pick_fresh(fitting), "bank")
