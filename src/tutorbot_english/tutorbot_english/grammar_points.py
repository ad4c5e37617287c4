"""Recognises the grammar points that a sentence shows. A doubtful case is left out."""

import re
from functools import cache

from tutorbot_english.patterns import compile_pattern

DEFINITIONS = {
    "adverb": "not | never | ever | already | just | always | often | usually | sometimes | still"
    " | also | really | all | both | finally | probably | recently | only | now",
    "pronoun": "i | you | he | she | it | we | they",
    "determiner": "the | a | an | my | your | his | her | our | their | this | that | these"
    " | those | some | many | every",
    "subject": "$pronoun | NAME | everyone | everybody | someone | nobody"
    " | $determiner JJ? (NN | NNS)",
    "wh": "what | where | when | why | who | how | what NN | which NN | how (long | often | much)"
    " | how many NNS",
    "auxiliary": "am | is | are | was | were | do | does | did | have | has | had | will | would"
    " | can | could | should | must | may | might | shall | 's | 'd",
    "ing": "(?! going to VB | being | interesting | boring | exciting | amazing | surprising"
    " | tiring | annoying | disappointing | embarrassing | confusing | missing | willing"
    " | charming | relaxing | frightening | shocking | amusing | fascinating | challenging"
    " | rewarding | encouraging | promising | refreshing | disturbing | misleading | freezing"
    " | demanding | entertaining | satisfying | overwhelming | outstanding | inspiring) VBG",
    "done": "(?! been | got | gone | tired | bored | interested | excited | surprised | worried"
    " | scared | frightened | married | pleased | satisfied | disappointed | embarrassed | used"
    " | confused | supposed | finished | done | lost | closed | crowded | broken | annoyed | had"
    " | amazed | shocked | concerned | prepared | dressed | upset | hurt | fit | wet | stuck | left"
    " | exhausted | determined | relaxed | complicated | delighted | impressed | convinced | come"
    " | mistaken | involved | retired | engaged | frustrated | relieved | locked | shut | set"
    " | accustomed | located | related | limited | covered | filled | seated | lit | thrilled"
    " | qualified | organized | experienced | amused | puzzled | astonished | frozen) VBN",
    "past": "(?! put | read | cut | let | hit | set | hurt | cost | shut | fit | beat | quit"
    " | wet | bet | upset | spread | would | could | should | might"
    " | had (better | $adverb* VBN)) VBD",
    "present": "(?! $auxiliary | VBD) (VB | VBZ)",
}

_POINTS = {
    "present_simple": "^ (?! _* (if | will | would | did | could | VBG)) ($subject $adverb?"
    " ($present | (do | does) not | (have | has) $determiner) (?! _? $auxiliary)"
    " | $wh? (do | does) $subject $adverb? VB)",
    "present_continuous": "(?! what | that | this) _ (am | is | are | 's) $adverb* $ing"
    " | ^ $wh? (am | is | are) not? $subject $adverb* $ing",
    "past_simple": "^ (?! _* (if | wish)) ($subject $adverb? (?! was | were) $past"
    " (?! $auxiliary) | $wh? did $subject VB)",
    "past_continuous": "(was | were) $adverb* $ing | ^ $wh? (was | were) $subject $adverb* $ing",
    "present_perfect": "(?! will | would | could | should | must | may | might | 'd | to | not"
    " | never | $determiner) _ (have | has) $adverb* (?! got) VBN | 's $adverb* been"
    " | ^ $wh? (have | has) not? $subject $adverb* (?! got) VBN",
    "past_perfect": "^ (?! _* (have | has | 's) _? _? had) _+ (had $adverb* VBN"
    " | 'd $adverb* (?! VB) VBN)"
    " | ^ $wh? had $subject $adverb* VBN",
    "future_will": "(?! $determiner) _ will $adverb* VB | ^ $wh? will $subject $adverb* VB",
    "going_to": "(am | is | are | 's) $subject? $adverb* going to"
    " (?! school | bed | work | town | class | church | college | sleep) VB",
    "comparative": "((?! more | less | rather | other) (JJR | RBR) | (more | less) (JJ | RB)) than",
    "superlative": "(the | my | your | his | her | our | their) ((?! most | least) JJS | most JJ)",
    "modal": "(?! $determiner | in | of) _ (can | could | should | must | may | might) $adverb* VB"
    " | ^ $wh? (can | could | should | must | may) not? $subject $adverb* VB",
    "conditional": "^ (?! _* (know | knew | wonder | wondered | wondering | ask | asked | see"
    " | sure | as | check | mind | tell | doubt | out) _? _? if) (?= _* (if | unless) $subject)"
    " _* (will | would | 'd | can | could | should | might)",
    "passive": "(is | are | was | were | be | been | being) $adverb* $done",
    "relative_clause": "((?! VB | VBD | VBZ | VBG | $pronoun | me | him | her | us | them)"
    " (NN | NNS) | $determiner JJ? (NN | NNS) | someone | anyone)"
    " ,? ((who | which) (VB | VBZ | VBD | $pronoun) | whose)",
    "there_is": "^ there (is | are | 's | was | were) | ^ (is | are | was | were) there",
    "imperative": "^ (please | do not | let us) (?! $pronoun) VB",
    "negative": "^ $subject $auxiliary not",
}

GRAMMAR_POINTS = tuple(_POINTS)

_UNREAL = re.compile(r"\b(would|could|might)( not)?(?P<past> have \w+(ed|en|t|ne|de|wn)\b)?")


def shows(point: str, tagged_text: str) -> bool:
    """`tagged_text` comes from `patterns.tagged`, with people's names tagged NAME."""
    return bool(_pattern(point).search(tagged_text))


def which_conditional(plain_text: str) -> int:
    """First, second or third, for a conditional in lower case with its contractions opened."""
    unreal = _UNREAL.search(plain_text)
    return 1 if not unreal else 3 if unreal["past"] else 2


@cache
def _pattern(point: str) -> re.Pattern[str]:
    return compile_pattern(_POINTS[point], DEFINITIONS)
