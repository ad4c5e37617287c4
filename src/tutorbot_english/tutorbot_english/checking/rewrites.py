"""Proposes, one by one, the edits by which the chat model's version of a sentence differs."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from tutorbot_english.chat_model import Message, Reply, chat_model
from tutorbot_english.checking.proposal import Proposal, propose
from tutorbot_english.checking.tagger import WORD, Context
from tutorbot_english.language_model import as_read

_TASK = (
    "Correct the grammar and spelling of a learner's sentence. Keep the meaning, and change as few "
    "words as you can. Reply with the corrected sentence only."
)
_EXAMPLES = [
    (
        "",
        "He have two brother and they is very tall.",
        "He has two brothers and they are very tall.",
    ),
    ("", "We had egg tarts in Mong Kok.", "We had egg tarts in Mong Kok."),
    (
        "What did you do on Friday?",
        "I go cinema with friend.",
        "I went to the cinema with a friend.",
    ),
    ("", "Please close the fan, I am feel cool.", "Please turn off the fan. I feel cool."),
    (
        "",
        "In my opinon many people is lack of exercises so that their healthy become worst.",
        "In my opinion, many people lack exercise, so their health becomes worse.",
    ),
]
_COMMA_MARGIN = 2.0
# Two edits this near may be halves of one, as when a word moves.
_NEAR_WORDS = 4


@lru_cache(1024)
def rewritten(sentence: str, context: Context) -> Reply:
    messages: list[Message] = [("system", _TASK)]
    for before, wrong, right in _EXAMPLES:
        messages += [_asking(before, wrong), ("assistant", right)]
    plain = as_read(sentence)
    messages.append(_asking(context.earlier or context.question, plain))
    return chat_model().reply(messages, plain, 10 + len(plain) // 2)


def _asking(before: str, sentence: str) -> Message:
    return "user", f"It follows: {before}\n" * bool(before) + f"Sentence: {sentence}"


def proposals(sentence: str, reply: Reply) -> Iterator[Proposal]:
    rewrite = reply.text.partition("\n")[0]
    # How a sentence ends is left to its writer.
    old, new = (list(WORD.finditer(text.rstrip(" .?!"))) for text in (sentence, rewrite))
    if not old or not new:
        return
    before, after = ([word[0].lower().replace("’", "'") for word in words] for words in (old, new))
    changes = [
        each[1:]
        for each in SequenceMatcher(None, before, after).get_opcodes()
        if each[0] != "equal"
    ]
    joined = [
        (first[0], second[1], first[2], second[3])
        for first, second in pairwise(changes)
        if second[0] - first[1] <= _NEAR_WORDS
    ]
    # Neighbouring words may be separate errors.
    single = [
        (start + at, start + at + 1, first + at, first + at + 1)
        for start, end, first, last in changes
        if end - start == last - first > 1
        for at in range(end - start)
    ]
    for start, end, first, last in single + changes + joined:
        places = [*(word.start() for word in old), old[-1].end()]
        span = places[start], old[end - 1].end() if end > start else places[start]
        words = rewrite[new[first].start() : new[last - 1].end()] if last > first else ""
        kind = "punctuation" if (words, start) == (",", end) else ""
        after_kept = new[first - 1].end() if first else 0
        lead = next((lead for at, lead in reply.departures if at >= after_kept), 0.0)
        yield propose(sentence, span, words, kind, _COMMA_MARGIN if kind else -lead)
