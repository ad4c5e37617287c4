"""Prints the LSTM's sentences for each word of the built-in course, to be read and sifted."""

import sys
from itertools import islice

from tutorbot_generator.generator import Generator
from tutorbot_tutor import course

_EACH_WORD, _FEWEST_ADVANCED_WORDS = 7, 11

for level in sys.argv[1:]:
    generator, fewest = Generator(level, seed=0), _FEWEST_ADVANCED_WORDS * (level == "advanced")
    for lesson in course.lessons()[0].values():
        if (lesson.kind, lesson.level) == ("lesson", level) and not lesson.is_for_non_readers:
            for word in lesson.words:
                for text in islice(
                    generator.statements(word.word, lesson.grammar, fewest), _EACH_WORD
                ):
                    print(word.word, lesson.grammar, "lstm", text, sep="\t", flush=True)
