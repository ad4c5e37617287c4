"""Whether an example's words are said as a request, and not to tell or to ask what happens."""

from collections.abc import Iterator, Sequence

from tutorbot_language.annotation import ASKING, AnnotatedSentence
from tutorbot_language.clause import ADDING, CORRECTING, SUBORDINATING, Clause
from tutorbot_language.understanding import Cause, Verdict

_TELLS = Verdict(Cause.NOT_A_REQUEST, "this tells or asks what happens: it is no request")


def checked(sentence: AnnotatedSentence, clauses: Sequence[Clause]) -> Iterator[Clause]:
    """A clause that tells is made free, since it may still be a remark beside a request."""
    closing, is_asked = clauses[-1].tail, False
    for at, clause in enumerate(clauses):
        if clause.shape != "example" or not clause.form:
            yield clause
            continue
        # "Please" reaches the clauses that are joined to its own, and no further.
        is_joined = clause.lead <= {"pause"} or clause.lead & (ADDING | SUBORDINATING | CORRECTING)
        is_asked = bool(is_asked and is_joined) or _is_asked(sentence, clause, closing, at > 0)
        # "After opening the door, wave", 开了门以后挥手.
        goes_on = any("then" in each.lead for each in clauses[at + 1 : at + 2])
        is_earlier = clause.lead & SUBORDINATING or (goes_on and "past" not in clause.tail)
        is_past = clause.tail & {"past", "only_in_requests"} and not is_earlier
        if not is_asked and (is_past or "suggestions" in clause.lead):
            start = max(sentence.phrase(clause.start)[0], clauses[at - 1].end if at else 0)
            objection = _TELLS if clause.form.is_listed else None
            limit = min((each.start for each in clauses[at + 1 :]), default=len(sentence))
            end = min(sentence.phrase(clause.end - 1)[1], limit)
            yield Clause(start, end, "free", lead=clause.lead, objection=objection)
            continue
        may_ask = clause.lead & {"modals", "permissions"} or "questions" in clause.tail
        may_ask = may_ask and clause.form.moves and not (is_asked or closing.intersection(ASKING))
        is_unsure = may_ask or _is_unsure(sentence, clause, clauses[at - 1] if at else None)
        yield clause._replace(is_doubtful=bool(clause.is_doubtful or is_unsure))


def _is_asked(
    sentence: AnnotatedSentence, clause: Clause, closing: frozenset[str], is_later: bool
) -> bool:
    lead, start, end = clause.lead, clause.start, len(sentence)
    return bool(
        (lead | clause.tail).intersection(ASKING)
        # An example may hold its own courtesy, or be a question itself: "may I have a latte?".
        or any(word.end < clause.end for word in sentence.classes.at(start, "requests"))
        or (sentence.has(start, start + 1, "statement", "wishes") and "past" not in clause.tail)
        or (lead & {"modals", "permissions"} and "questions" in closing | clause.tail)
        # "You can put it down now" asks; "you can wave" may only describe.
        or ("permissions" in lead and (is_later or sentence.has(0, end, "nowness")))
        # 我们拍手吧 suggests; 我们拍手 tells.
        or ("suggestions" in lead and sentence.has(1, end, "suggesting"))
        or "negators" in lead
    )


def _is_unsure(sentence: AnnotatedSentence, clause: Clause, before: Clause | None) -> bool:
    assert clause.form
    start, end, said = clause.start, clause.end, clause.lead | clause.tail
    # One word that only resembles a command is too little to act on.
    is_lone = len(clause.core) == 1 and not clause.filled
    is_guess = is_lone and "past" not in said and clause.core[0] not in sentence.words(start, end)
    is_idiom = any(each.end >= end for each in sentence.classes.within(0, start + 1, "idioms"))
    # 櫃桶閂好喇 reports that the drawer is shut, and 抽屉能打开吗 asks if it can open.
    reports = any(each.end > end for each in sentence.classes.within(end - 1, end + 1, "reports"))
    is_told = "subject" in said and said.isdisjoint(ASKING)
    is_told = is_told and (reports or said & {"modals", "openers"} == {"modals"})
    # "Back home" is not two requests, nor "leave the drawer open" a remark and then "open".
    runs_on = before and clause.lead <= {"openers"} and before.form is not clause.form
    runs_on = runs_on and before and any(map(_is_one_word, (before, clause)))
    # In "put on the red cube", the cube may be the thing that is put.
    unsaid = [
        s for s in clause.form.slots.values() if s.implied and s.name not in dict(clause.filled)
    ]
    may_swap = clause.core[0].isascii() if clause.core else False
    may_swap = may_swap and any(value.fits(s) for s in unsaid for _, value in clause.filled)
    return bool(is_guess or is_idiom or is_told or runs_on or may_swap or "doubt" in said)


def _is_one_word(clause: Clause) -> bool:
    return len(clause.core) == 1 and clause.core[0].isascii() and not clause.filled
