"""Prints the LSTM's sentences for each word of the built-in course, to be read and sifted."""

import sys
from itertools import islice

from tutorbot_generator.generator import Generator
from tutorbot_tutor import course
from tutorbot_tutor.supply.need import Need

_EACH_WORD = 7

for level in sys.argv[1:]:
    generator = Generator(level, seed=0)
    for lesson in course.lessons()[0].values():
        if (lesson.kind, lesson.level) == ("lesson", level) and not lesson.is_for_non_readers:
            for need in (Need.of(lesson, each.word, lesson.grammar) for each in lesson.words):
                for text in islice(generator.statements(need.word, need.grammar), _EACH_WORD):
                    print(level, need.word, need.grammar, need.meaning, "lstm", text, sep="\t")
