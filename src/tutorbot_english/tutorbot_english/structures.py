"""The grammatical structures that a sentence uses, as evidence of range."""

from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows
from tutorbot_english.parsing import Parsed

_CLAUSES = {
    "advcl": "adverbial_clause",
    "ccomp": "noun_clause",
    "csubj": "noun_clause",
    "relcl": "relative_clause",
    "acl": "participle_or_infinitive_phrase",
    "pcomp": "gerund_phrase",
}
# Those that a beginner seldom manages.
COMPLEX = frozenset(
    {*_CLAUSES.values(), "conditional", "passive", "present_perfect", "past_perfect"}
)


def structures(parsed: Parsed) -> set[str]:
    found = {point for point in GRAMMAR_POINTS if shows(point, parsed.tagged)}
    for token in parsed.tokens:
        # The parser also takes the first half of a run-on sentence for a clause of the second.
        is_run_on = token.dep_ == "ccomp" and token.i < token.head.i
        if token.dep_ in _CLAUSES and token.pos_ in ("VERB", "AUX") and not is_run_on:
            found.add(_CLAUSES[token.dep_])
    return found
