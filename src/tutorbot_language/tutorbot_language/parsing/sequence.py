"""Decides whether a reading is a request at all, and in what order its clauses are to be done."""

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.drafts import ADDING, ASKING, CORRECTING, SUBORDINATING, Draft, Part
from tutorbot_language.understanding import Cause, Refusal


def check_mood(draft: Draft) -> bool:
    """Refuses a statement or a question about state. False if the sentence only may be one."""
    parts = [part for part in draft.parts if part.role == "do"]
    closing = (draft.pending | draft.parts[-1].tail) & (ASKING | {"questions"})
    is_sure, asked, modal = True, False, False
    for part in parts:
        assert part.clause
        # "Please" reaches the clauses that are joined to its own, and no further.
        is_joined = not part.lead.isdisjoint(ADDING | SUBORDINATING | CORRECTING)
        is_joined = is_joined or part.lead <= {"pause"}
        asked = (
            (asked and is_joined) or part.clause.polite or bool((part.lead | part.tail) & ASKING)
        )
        modal = (modal and is_joined) or "modals" in part.lead
        is_request = asked or (modal and "questions" in closing | part.tail)
        is_request = is_request or (part is parts[-1] and bool(closing & ASKING))
        if is_request:
            continue
        is_past = part.clause.inflected or "only_in_requests" in part.tail
        if is_past and not _is_subordinate(part, parts):
            raise Refusal(Cause.NOT_A_REQUEST, "this tells or asks what happens: it is no request")
        if modal or "questions" in part.tail:
            is_sure = is_sure and bool(closing & ASKING)
    return is_sure


def _is_subordinate(part: Part, parts: list[Part]) -> bool:
    """ "After opening the door, wave", 开了门以后挥手."""
    position = next(index for index, each in enumerate(parts) if each is part)
    following = parts[position + 1].lead if position + 1 < len(parts) else frozenset()
    is_chinese = bool(part.clause and not "".join(part.clause.core).isascii())
    return bool(part.lead & SUBORDINATING) or (is_chinese and "then" in following)


def suits_its_remarks(draft: Draft, scene: Scene, catalogue: Catalogue) -> bool:
    """Whether remarks with unknown words leave a motion plainly asked for, here and now."""
    remarks = [(at, p.remark) for at, p in enumerate(draft.parts) if p.remark and p.remark.is_free]
    motions = [
        (at, part)
        for at, part in enumerate(draft.parts)
        if part.role == "do" and part.clause and catalogue.moves(part.clause.form.intent)
    ]
    for position, remark in remarks:
        later = [part for at, part in motions if at > position]
        # "Open the drawer, I don't want that"
        if remark.has_misgiving and len(later) < len(motions):
            return False
        # 老师来了，就挥手 is a condition, and 妈妈回来了，打开抽屉 may be a story.
        if later and (later[0].lead & ADDING or scene.has_after(remark.end, "consequences")):
            return False
        if later and remark.may_narrate and not scene.has_after(remark.end, "urging", *ASKING):
            return False
    return True


def ordered(parts: list[Part]) -> tuple[list[int], bool]:
    """The positions of `parts` in the order of doing, and whether that order is beyond doubt."""
    order: list[int] = []
    is_sure, position = True, 0
    while position < len(parts):
        lead = parts[position].lead
        following = parts[position + 1].lead if position + 1 < len(parts) else None
        has_main_clause = following is not None and not following & (SUBORDINATING | {"but_first"})
        if lead & SUBORDINATING and (
            not order or (has_main_clause and lead & (ADDING | {"pause"}))
        ):
            # "After A, B" and "Before A, B"
            if not has_main_clause:
                raise Refusal(Cause.NOT_A_REQUEST, "this says when, but not what to do")
            order += [position, position + 1] if "after" in lead else [position + 1, position]
            is_sure = is_sure and ("after" in lead or len(parts) == position + 2)
            position += 2
            continue
        says_first = order and "first" in lead | parts[position].tail and not lead & CORRECTING
        if says_first and not lead & {"contrast", "but_first", "then"}:
            is_sure = False
        if order and (lead & {"after", "but_first"} or (says_first and "contrast" in lead)):
            # "A after B". "A and after, B" means "afterwards".
            is_sure = is_sure and len(parts) == 2 and not ("after" in lead and lead & ADDING)
            order.insert(-1, position)
        else:
            order.append(position)
        position += 1
    return order, is_sure
