"""Continues a prompt by a number of words, a sentence at a time."""

from dataclasses import replace

from tutorbot_english.words import END_MARKS, ends_sentence, split_sentences
from tutorbot_generator.bank import bank
from tutorbot_generator.gate import means_well
from tutorbot_generator.keywords import is_fit_to_say
from tutorbot_generator.request import Sentence
from tutorbot_generator.sampler import Draft, Plan
from tutorbot_generator.steering import CONTEXT_WORDS, controls
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.writer import DRAFTS_A_ROUND, Writer
from tutorbot_runtime.errors import UserError

LONGEST_PROMPT = 2000
MOST_WORDS = 1000


def continue_text(writer: Writer, prompt: str, words: int | None, gated: bool) -> Sentence:
    """The prompt and `words` more words; without `words`, up to the end of a sentence."""
    if len(prompt) > LONGEST_PROMPT:
        raise UserError(f"the prompt is longer than the limit of {LONGEST_PROMPT} characters")
    if words is not None and not 0 <= words <= MOST_WORDS:
        raise UserError(f"the number of words must be from 0 to {MOST_WORDS}")
    text = " ".join(prompt.split())
    if (
        gated
        and text
        and not all(is_fit_to_say(part, writer.vocabulary) for part in split_sentences(text))
    ):
        raise UserError("the prompt does not suit a lesson for children; --raw skips this check")
    wanted = None if words is None else len(text.split()) + words
    from_bank = False
    while wanted is None or len(text.split()) < wanted:
        if not (longer := _finish_sentence(writer, text, wanted, gated)):
            from_bank = True
            finished = text if not text or ends_sentence(text) else f"{text}..."
            sentence = writer.pick_fresh(bank().up_to(writer.level.name))
            longer = " ".join(f"{finished} {sentence}".split()[:wanted])
        text = longer
        if wanted is None:
            break
    return Sentence(text, "bank" if from_bank else "lstm")


def _finish_sentence(writer: Writer, text: str, wanted: int | None, gated: bool) -> str | None:
    cast: dict[str, str] = {}
    tokens = tokenise(" ".join(text.split()[-CONTEXT_WORDS:]), cast)
    start = max((index + 1 for index, token in enumerate(tokens) if token in END_MARKS), default=0)
    start = len(tokens) if ends_sentence(text) else start
    context, opening = tokens[:start], tokens[start:]
    state = writer.sampler.read(context)
    follows = bool(context)

    def spell(draft: Draft) -> str:
        whole = writer.spell(draft.tokens[len(opening) :], cast, text)
        return " ".join(whole.split()[:wanted])

    if not gated:
        plans = [Plan(controls(reply=follows), opening=opening)]
        return spell(writer.sampler.sample(plans, writer.rng, writer.temperature, state=state)[0])

    def draw_round(number: int) -> list[Draft]:
        lengths = range(len(opening) + 1, len(opening) + writer.level.sentence_words.stop)
        in_dialogue = follows and number < 2
        plans = [
            Plan(controls(words=lengths[index % len(lengths)], reply=in_dialogue), opening=opening)
            for index in range(DRAFTS_A_ROUND)
        ]
        return [
            replace(draft, given=len(opening))
            for draft in writer.sample(plans, state if in_dialogue else None)
            if len(draft.tokens) > max(3, len(opening) + 1)
        ]

    def spell_if_fit(draft: Draft) -> str | None:
        # Cutting a sentence short can change what it says.
        longer = spell(draft)
        last = split_sentences(longer)[-1]
        return longer if writer.gate.allows([*tokenise(last), "."]) and means_well(last) else None

    return next(writer.best_first(draw_round, lambda rating: 0.0, spell_if_fit), None)
