"""Accuracy, safety and speed of the matcher, beside sentence-transformers and ovos-padatious."""

from argparse import ArgumentParser

import harness
import parts

SELF_CONTAINED = (parts.domains, parts.awkward, parts.scrambled, parts.pairs)
PARTS = (*SELF_CONTAINED, parts.classroom, parts.intents, parts.peers, parts.speed, parts.scale)

harness.main(
    ArgumentParser(prog="tutorbot bench match", description=__doc__),
    {
        part.__name__: lambda args, part=part: ((part.__name__, row) for row in part(args.data))
        for part in PARTS
    },
    need_data=[part.__name__ for part in PARTS if part not in SELF_CONTAINED],
)
