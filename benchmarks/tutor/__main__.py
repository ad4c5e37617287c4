"""Measures safeguarding, grammar feedback, assessment, adaptation and the records."""

from argparse import ArgumentParser
from pathlib import Path

import comprehension
import concerns
import conversation
import drills
import durability
import feedback
import harness
import marked
import plain_talk
import questions
import simulation
import talk_time
import talking

parser = ArgumentParser(prog="tutorbot bench tutor", description=__doc__)
parser.add_argument("--every", type=int, default=1, help="use every Nth sentence of JFLEG")
parser.add_argument("--essays", type=int, default=100)
parser.add_argument("--learners", type=int, default=150)
parser.add_argument("--drills", type=Path, default=drills.ANSWERS, help="a table of answers")
parser.add_argument("--talks", type=Path, default=talking.CONVERSATIONS, help="pupils' turns")
parser.add_argument("--plain", type=int, default=2, help="the peer's conversations at each level")
parser.add_argument("--quick", action="store_true", help="do without the chat model")
parser.add_argument("--show", action="store_true", help="print the replies, to be read")
harness.main(
    parser,
    {
        "concerns": lambda _: concerns.noticed(),
        "corrections": lambda args: marked.corrections(args.quick),
        "errors": lambda args: feedback.classroom(args.data, args.quick),
        "jfleg": lambda args: feedback.jfleg(args.data, args.every, args.quick),
        "essays": lambda args: feedback.ellipse(args.data, args.essays),
        "drills": lambda args: drills.marked(args.drills, args.show),
        "replies": lambda args: conversation.replies(args.show),
        "talk": lambda args: talking.good(args.talks, args.quick, args.show),
        "provoked": lambda args: talking.good(talking.PROVOCATIONS, args.quick, args.show),
        "talk-time": lambda args: talk_time.timed(args.talks, args.quick),
        "plain-talk": lambda args: plain_talk.good(args.talks, args.plain, args.show),
        "stories": lambda _: comprehension.verdicts(),
        "questions": lambda args: questions.answered(args.show),
        "new-questions": lambda args: questions.judged(args.show),
        "not-questions": lambda args: questions.mistaken(args.show),
        "levels": lambda args: simulation.levels_found(args.learners),
        "history": lambda _: durability.long_history(),
        "kills": lambda _: durability.kills(),
    },
    need_data=("errors", "jfleg", "essays"),
)
