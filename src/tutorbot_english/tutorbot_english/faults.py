"""Finds faults of agreement and sentence shape that can be seen without a parser."""

from functools import cache
from re import Pattern

from tutorbot_english.grammar_points import DEFINITIONS
from tutorbot_english.patterns import compile_pattern

_DEFINITIONS = DEFINITIONS | {
    "singular": "(?! NNS | JJ | police | people | family | team | few | staff) NN",
    "plural": "(?! NN | news | series) NNS | people",
    "the": "the | my | your | his | her | our | their",
    "plain_verb": "are | were | have | do | am",
    "s_verb": "is | was | has | does",
    "modal": "will | would | can | could | should | must | may | might",
    "is_a": "(is | was | 's) not? ($the | a | an) (_ 's)? (very | most)? (JJ | JJS)?",
    "female": "girl | woman | lady | mother | sister | daughter | wife | aunt | waitress | actress"
    " | grandmother | princess | queen | niece | mom | mum | grandma | bride | businesswoman"
    " | policewoman",
    "male": "boy | man | guy | father | brother | son | husband | uncle | waiter | grandfather"
    " | prince | king | nephew | gentleman | dad | grandpa | businessman | policeman",
    "only_s_verb": "(?! NNS) VBZ",
    "only_past": "(?! VB | VBN | NN | JJ) VBD",
}

_FAULTS = {
    "subject and verb": "^ (he | she | it | NAME | $the JJ? $singular) $adverb? $plain_verb"
    " | ^ (we | they | you | NAME and NAME | $the JJ? $plural) $adverb? ($s_verb | $only_s_verb)"
    " | ^ (he | she | NAME) $adverb? (?! VBD | $modal | $adverb) VB"
    " | ^ $wh? (are | were | do | have) (he | she | NAME (?! and | 's))"
    " | ^ $wh? (is | was | does | has) (we | they | you | NAME and)"
    " | ^ ($wh | how JJ)? (is | was | 's) $the JJ? $plural (?! NN | 's)"
    " | ^ $wh? (are | were) $the JJ? $singular (?! NN | NNS | and | 's)"
    " | ^ ($wh | how JJ) (are | were) $the (JJ | JJS)? (?! NNS | people) NN \\?"
    " | (are | were) there (any | a | an | some) (?! NNS | people) NN (?! NN | NNS | of)"
    " | ^ $wh? do not? $the (?! NNS | JJ) NN (?! NNS | and | 's) VB"
    " | ^ $wh? does not? $the $plural (?! 's) VB"
    " | there (is | was | 's) (many | two | three | several | (some | _+ of | _+ hundred)? $plural)"
    " | ^ (he | she | NAME) (is | was) the (only | first) ones"
    " | there (are | were) (a | an) (?! lot | few | couple | number | JJ)",
    "number": "(a | an | this | every | each | another) $plural (\\. | \\?)"
    " | (these | those | many | several | two | three) $singular (\\. | \\?)"
    " | ^ (he | she | it | this | that | NAME) (is | 's | was) (a | an | my) JJ? $plural \\."
    " | (one | some) of $the (JJ | JJS | most JJ)+ $singular (\\. | \\?)"
    " | (a | an) JJ $plural (\\. | \\?)"
    " | (we | they | NAME and NAME) _? _? _? (are | were | be | become) (a | an) JJ?"
    " (?! team | family | couple | group | lot | little | bit) $singular \\.",
    "verb form": "(?! $the | a) _ $modal not? ($only_s_verb | $only_past)"
    " | (do | does | did) $pronoun? not? ($only_s_verb | $only_past) (?! \\.)"
    " | ^ $wh? (do | does | did | $modal) $subject ($only_s_verb | $only_past)",
    "question mark": "^ ((am | is | are | was | were | does | did | has | $modal) not? $subject"
    " | (do | have) not? (i | you | we | they) | $wh $auxiliary not? $pronoun) _* (\\. | !) $"
    " | ^ $subject (?! _* ,) _* \\? $",
    "fragment": "^ (?! _* ($auxiliary | VB | VBZ | VBD)) (?! (what | how) about)"
    " | ^ ($the | a | an) (?! _* ($auxiliary | VBZ | VBD))"
    " (?! _* $plural $adverb? VB)"
    " | ^ (and | but | or | so | because | then | yes | no (?! one) | oh | well)"
    " | ^ (if | when | while | although | though | unless | since | after | as) $pronoun"
    " (?! _* (, | $auxiliary? $pronoun $auxiliary))"
    " | (a | an | the | my | your | our | their | and | or | but | very | than) (\\. | \\? | !)",
    "weather": "(i | you | he | she | we | they | NAME) ($auxiliary | $adverb | going | to)*"
    " (rain | rains | rained | raining | snow | snows | snowed | snowing)",
    "double negative": "(not | never) _? _? (nothing | nobody | never | no | nowhere)",
    "tense and time": "^ (?! _* (VBD | since)) _* (yesterday | ago | last (night | week | year))"
    " (\\. | \\?) | ^ $subject (have | has | will) _* (?! since) _ (yesterday | ago) \\."
    " | ^ $subject (was | were | did | $only_past) (?! _* (to | would | that)) _*"
    " (tomorrow | next (week | month | year))",
    "gender": "(he | MALE) $is_a $female"
    " | (she | FEMALE) $is_a $male"
    " | ^ (she | FEMALE) (?! _* (he | MALE)) _* (his | himself)"
    " | ^ (he | MALE) (?! _* (she | FEMALE)) _* (herself | her (NN | NNS) | his husband)",
    "reflexive": "^ i (?! _* (you | him | her | NAME | $pronoun)) _* (yourself | himself | herself)"
    " | ^ (he | she | NAME | you | we | they) (?! _* (i | me)) _* myself"
    " | ^ ($wh? $auxiliary not?)? we (?! _* (you | they | he | she | NAME)) _* us"
    " | ^ i (?! _* (you | they | he | she | it | NAME | someone)) _* (for | with | to) me"
    " | ^ i $auxiliary? not? _ me | ^ (he | NAME) (?! _* you) _* yourself",
}


def find_fault(tagged_text: str) -> str | None:
    """The kind of the first fault found. `tagged_text` comes from `patterns.tagged`."""
    return next((kind for kind, pattern in _patterns() if pattern.search(tagged_text)), None)


@cache
def _patterns() -> list[tuple[str, Pattern[str]]]:
    return [(kind, compile_pattern(pattern, _DEFINITIONS)) for kind, pattern in _FAULTS.items()]
