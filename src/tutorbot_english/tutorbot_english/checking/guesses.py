"""Proposes every small change of the kinds that learners often need. Few survive judgement."""

from collections.abc import Iterator

from tutorbot_english import lexicon
from tutorbot_english.checking.agreement import EITHER_NUMBER, subject_of
from tutorbot_english.checking.proposal import Proposal, propose
from tutorbot_english.parsing import Parsed

_PREPOSITIONS = ("in", "on", "at", "to", "for", "of", "with", "from", "about", "by")
# A word, or its absence (""), and what may have been meant; then the type and the margin in nats.
_SWAPS = [
    ([""], ["a", "an", "the"], "article", 4.5),
    (["a", "an", "the"], [""], "article", 7.0),
    (_PREPOSITIONS, _PREPOSITIONS, "preposition", 6.5),
    ([""], _PREPOSITIONS, "preposition", 6.0),
    (_PREPOSITIONS, [""], "preposition", 8.0),
    ([""], ["is", "are", "am", "be"], "missing_copula", 6.0),
    (["is", "are", "am", "was", "were", "be"], [""], "extra_copula", 9.0),
    ([""], ["it"], "missing_word", 6.5),
    *(
        (group.split(), group.split(), kind, margin)
        for kind, margin, groups in [
            ("pronoun_case", 6.0, "I me my mine, he him his, she her hers, we us our ours"),
            ("pronoun_case", 6.0, "they them their theirs, you your yours"),
            ("plural_countability", 4.5, "this these, that those, much many, other others another"),
            ("word_choice", 5.0, "their there they're, its it's, your you're, then than, to too"),
            ("word_choice", 5.0, "lose loose, affect effect, quiet quite, were where, thing think"),
            ("word_choice", 5.0, "live life, lives life, whose who's, form from, weather whether"),
            ("word_choice", 5.0, "advice advise, chose choose, accept except, no not, know now"),
            ("word_choice", 6.5, "borrow lend, say tell, said told, good well, who which"),
        ]
        for group in groups.split(",")
    ),
]
_NUMBER, _AGREEMENT, _VERB_FORM = 5.0, 4.5, 5.0


def proposals(parsed: Parsed) -> Iterator[Proposal]:
    for index, (token, word) in enumerate(zip(parsed.tokens, parsed.words, strict=True)):
        is_name = token.text[0].isupper() and word != "i" and (index or token.pos_ == "PROPN")
        is_whole = index == 0 or bool(parsed.tokens[index - 1].whitespace_)
        if not (token.is_alpha and is_whole):
            continue
        if index:
            for words, kind, margin in _swaps(""):
                yield propose(parsed.text, parsed.span(index, index), words, kind, margin)
        following = parsed.text[token.idx + len(token) :][:1]
        if is_name or following in ("'", "’", "-") or following.isalpha():
            continue
        for words, kind, margin in [*_swaps(word), *_forms(word, parsed, index)]:
            yield propose(parsed.text, parsed.span(index, index + 1), words, kind, margin)


def _swaps(word: str) -> Iterator[tuple[str, str, float]]:
    for written, meant, kind, margin in _SWAPS:
        if word in map(str.lower, written):
            yield from ((other, kind, margin) for other in meant if other.lower() != word)


def _forms(word: str, parsed: Parsed, index: int) -> Iterator[tuple[str, str, float]]:
    """Never a change of tense, which only the learner can know."""
    tags = lexicon.tags(word)
    wanted = []
    if {"NN", "NNS"} & tags and parsed.tokens[index].pos_ not in ("AUX", "PRON", "ADP"):
        wanted += [(tag, "plural_countability", _NUMBER) for tag in ("NN", "NNS")]
    subject = subject_of(parsed.tokens[index])
    if word in ("is", "are") and not (subject and subject.lower_ in EITHER_NUMBER):
        yield "are" if word == "is" else "is", "agreement", _AGREEMENT
    if "be" in lexicon.lemmas(word) or parsed.tokens[index].tag_ == "MD":
        return
    if {"VB", "VBZ"} & tags and not (subject and subject.lower_ in EITHER_NUMBER):
        is_verb = parsed.tokens[index].pos_ != "NOUN"
        wanted[:0] = [(tag, "agreement", _AGREEMENT) for tag in ("VB", "VBZ") if is_verb]
        wanted += [("VBZ", "agreement", _AGREEMENT + 1)]
    if any(tag.startswith("VB") for tag in tags):
        follows_helper = not {"be", "have", "get"}.isdisjoint(
            lemma
            for earlier in parsed.words[max(0, index - 3) : index]
            for lemma in lexicon.lemmas(earlier)
        )
        forms = ["VBG", *["VBN"] * follows_helper, *["VB"] * ("VBG" in tags)]
        wanted += [(tag, "verb_form", _VERB_FORM) for tag in forms]
    for tag, kind, margin in wanted:
        if (form := lexicon.inflected(word, tag)) and form != word:
            yield form, kind, margin
