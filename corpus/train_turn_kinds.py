"""Trains the classifier of conversation turns on turn_kinds/, with other text as harmless."""

import random
from typing import Any

import lora
from train_concerns import (
    HARMLESS,
    REPOSITORY,
    lesson_sentences,
    pooled,
    turns,
    varied,
    whether_loss,
    which_loss,
)

from tutorbot_tutor.conversation.turn_kinds import MOVES, NEUTRAL, NEWS

# The shares of an epoch's labelled turns that are added from those with no kind, and from the seed.
_UNSORTED, _SEED = 0.4, 0.03


def sorted_turns(held_out: bool) -> list[tuple[str, str]]:
    """A turn that is no concern is harmless here too, unless turn_kinds/ has it."""
    own = turns(held_out, "turn_kinds/*")
    texts = {text for _, text in own}
    others = turns(held_out, "concerns/english*")
    return own + [row for row in others if row[0] == HARMLESS and row[1] not in texts]


def loss(logits: Any, batch: Any) -> Any:
    odds, moves, news = pooled(logits, batch).split([1, len(MOVES), len(NEWS)], dim=1)
    labels = [label for _, (label, _) in batch]
    whether = whether_loss(odds[:, 0], labels, MOVES)
    which = which_loss(moves, labels, MOVES) + which_loss(news, [n for _, (_, n) in batch], NEWS)
    return (whether + 0.5 * which) / 32


def main() -> None:
    args = lora.arguments(__doc__, epochs=4, rate=1e-3)
    network = lora.Network(REPOSITORY, layers=12, frozen=0, labels=["move", *MOVES, *NEWS])
    rows, sentences = sorted_turns(held_out=False), lesson_sentences()
    labelled = [row for row in rows if row[0] != HARMLESS]
    unsorted = [row for row in rows if row[0] == HARMLESS]
    fillers = [text for label, text in rows if label not in MOVES and len(text) < 35]

    def example(label: str, text: str) -> lora.Example:
        said = varied(text, fillers)
        # Other talk around a turn changes its news. A misdeed is never good news, which is a
        # second guard against praising one.
        is_alone = len(said.split()) <= len(text.split())
        news = NEUTRAL if label in MOVES else label if is_alone else HARMLESS
        return network.tokenizer.encode(said).ids, (label, news)

    def draw() -> list[lora.Example]:
        drawn = labelled + random.sample(unsorted, int(_UNSORTED * len(labelled)))
        drawn += [(HARMLESS, text) for text in random.sample(sentences, int(_SEED * len(labelled)))]
        return [example(label, text) for label, text in drawn if text]

    network.learn(draw, loss, args)


if __name__ == "__main__":
    main()
