"""Whether words beside a request leave it as it is: "Our guests are leaving, so wave"."""

from dataclasses import replace

from tutorbot_language.annotation import ASKING, AnnotatedSentence
from tutorbot_language.annotator import Annotator
from tutorbot_language.clause import ADDING, CORRECTING, SUBORDINATING, Clause
from tutorbot_language.lexical.spelling import RESPELLING_COST
from tutorbot_language.slots.filling import by_example
from tutorbot_language.slots.mention import Mention
from tutorbot_language.text import has_chinese
from tutorbot_language.understanding import STOP, UNLIKE_ANY, Cause, Refusal

MAX_WORDS_BEFORE_VERB = 4
MAX_CHINESE_NAME = 3

_LEADING = ("fillers", "asides", "interjections")
_ORDERING = ("requests", "polite", "topics")
_FATAL = ("condition", "reporting", "retracting")


def set_aside(
    sentence: AnnotatedSentence, clauses: list[Clause], annotator: Annotator
) -> tuple[list[Clause], str]:
    """A clause that a guard objects to must be a remark. Also gives any reason to ask."""
    unsure = [c for c in clauses if c.objection and c.objection.cause is Cause.UNSURE]
    requests = [c for c in clauses if c.form and not c.objection]
    requests = requests or [c for c in unsure if c.form and not c.form.is_listed]
    kept, doubt = [], ""
    for clause in clauses:
        remark = clause._replace(form=None, filled=(), named=_named(sentence, clause))
        if not clause.objection:
            kept.append(remark if clause.shape == "remark" else clause)
            continue
        may_be_remark = bool(requests) and clause not in requests
        is_harmless = may_be_remark and _is_harmless(sentence, remark, requests, annotator)
        if not is_harmless and clause in unsure:
            kept.append(clause)
            doubt = clause.objection.reason
        elif is_harmless is False:
            objections = (c.objection for c in clauses if c.objection and c not in unsure)
            clearest = min(objections, key=lambda each: each is UNLIKE_ANY)
            raise Refusal(clearest.cause, clearest.reason)
        else:
            kept.append(remark._replace(is_doubtful=is_harmless is None))
    return kept, doubt


def _named(sentence: AnnotatedSentence, clause: Clause) -> tuple[Mention, ...]:
    """What a later "it" may mean."""
    return tuple(
        replace(
            piece.label,
            is_landmark=sentence.ends_with(clause.start, piece.start, "prepositions")
            or sentence.has(piece.end, piece.end + 1, "postpositions"),
        )
        for piece in sentence.pieces(clause.start, clause.end)
        if isinstance(piece.label, Mention) and piece.label.options
        if piece.cost < RESPELLING_COST
    )


def _is_harmless(
    sentence: AnnotatedSentence, remark: Clause, requests: list[Clause], annotator: Annotator
) -> bool | None:
    """True if it is plainly a statement, None if it needs a question, False if it is no remark."""
    start, end = remark.start, remark.end
    first = min(sentence.classes.skip(start, *_LEADING), end - 1)
    motions = [each for each in requests if each.form and each.form.moves]
    later = [each for each in motions if each.start >= end]
    misgiving = _has(sentence, start, end, "negation", "misgivings")
    # "Open the drawer, I don't want that"
    if _may_govern(sentence, remark, first) or (misgiving and len(later) < len(motions)):
        return False
    # "Turn left, and you see the bank", "what's the next stop"
    is_linked = requests[0].start < start and remark.lead & (ADDING | CORRECTING | {"contrast"})
    runs_on = not (sentence.pause_at(end) or sentence.has(end, end + 1, "therefore"))
    following = next((each.form for each in requests if each.start >= end), None)
    is_complaint = following and following.is_indirect and sentence.has(end, end + 1, "also")
    if is_linked or (runs_on and not is_complaint):
        return False
    if start and sentence.classes.at(start, "reasons"):
        return not _has(sentence, start, end, "time", "corrections", "then")
    kind = _kind(sentence, remark, first, annotator) if sentence.pause_at(start) else "order"
    if not kind:
        is_short = end - first <= (MAX_CHINESE_NAME if _is_chinese(sentence, first) else 1)
        # A stop is obeyed whoever it is for.
        is_name = is_short or sentence.ends_with(first, end, "addressees")
        if is_name and not any(each.form and each.form.intent == STOP for each in requests):
            raise Refusal(Cause.NOT_A_REQUEST, "this seems to be said to someone else")
        return False if misgiving or _has(sentence, start, end, "time") else None
    if kind == "order":
        return False
    if later:
        # 老师来了，就挥手 is a condition, and 妈妈回来了，打开抽屉 may be a story.
        is_urged = sentence.has(end, len(sentence), "urging", *ASKING)
        if later[0].lead & ADDING or sentence.has(end, len(sentence), "consequences"):
            return False
        if kind == "story" and not is_urged:
            return False
    # "The sentence is short. Open the drawer." may quote, unless "so" or "now" follows.
    may_quote = _has(sentence, start, end, "time", "about_language")
    may_quote = may_quote and not sentence.has(end, len(sentence), "therefore", "now")
    is_warning = all(sentence.has(start, end, each) for each in ("living", "in_the_way"))
    # After "Amy is the winner", an order is for Amy, unless it speaks of her.
    is_for_another = _is_about_someone(sentence, first, end) and not any(
        sentence.has(each.start, each.end, "third_persons") for each in later
    )
    return None if motions and (may_quote or is_warning or (later and is_for_another)) else True


def _may_govern(sentence: AnnotatedSentence, remark: Clause, first: int) -> bool:
    """Whether the phrase may quote, condition, forbid or take back what stands beside it."""
    start, end, classes = remark.start, remark.end, sentence.classes
    forbids = _has(sentence, start, end, "negation") and _has(sentence, start, end, "you")
    return bool(
        remark.lead & (SUBORDINATING | {"negators"})
        or any(token.quotes for token in sentence.tokens)
        or sentence.ends_with(start, end, "dangling")
        or (forbids and not classes.at(first, "inabilities"))
        or (
            classes.at(first, "negators", "corrections", "after", "before", "triggers")
            and not classes.at(first, "reasons")
        )
        or _has(sentence, start, end, *_FATAL)
    )


def _kind(sentence: AnnotatedSentence, remark: Clause, first: int, annotator: Annotator) -> str:
    """An "order", a "statement", a "story" whose subject may go on, or nothing that is clear."""
    classes, end = sentence.classes, remark.end
    words = sentence.words(first, end)
    acts = _holds_a_motion(sentence, first, end, annotator)
    things = [span.end for span in sentence.mentions[first] if span.label.options]
    if len(words) < 2:
        return ""
    if sentence.tokens[end - 1].asks and end < len(sentence) and not acts:
        # "Are you ready?", but not "Is this right?", which may be about the words that follow.
        return "order" if _has(sentence, first, end, "about_words", *_ORDERING) else "statement"
    if classes.at(first, "proposals"):
        is_goal = not (acts or remark.named or _has(sentence, first, end, "unsupported"))
        return "statement" if is_goal and end < len(sentence) else "order"
    if classes.at(first, "subjects_with_verb"):
        return "statement"
    has_subject = bool(things or classes.at(first, "subjects", "determiners"))
    # 走过头了 has no subject, and is no order either.
    is_past = sentence.ends_with(first, end, "only_in_requests") and not remark.named
    is_verb = (words[0] in annotator.verbs and not is_past) or classes.at(
        first, "unsupported", "then"
    )
    if (is_verb and not has_subject) or _has(sentence, first, end, *_ORDERING):
        return "order"
    story = "statement" if things or classes.at(first, "you") else "story"
    if _is_chinese(sentence, first):
        is_long = len(words) > MAX_CHINESE_NAME and not sentence.ends_with(first, end, "addressees")
        has_sign = sentence.has(first, end, "states", "inabilities")
        is_negative = _has(sentence, first + 1, end - 1, "negation")
        return story if has_sign or is_negative or (is_long and not acts) else ""
    last = min(first + (MAX_WORDS_BEFORE_VERB if has_subject else 1) + 1, end)
    following = [
        sentence.tokens[at].text for at in things if at < end and not classes.at(at, "stand_ins")
    ]
    if sentence.has(first + 1, last, "states") or any(w.endswith(("s", "ed")) for w in following):
        return "statement"
    return story if classes.at(first, "persons") and not acts else ""


def _holds_a_motion(
    sentence: AnnotatedSentence, first: int, end: int, annotator: Annotator
) -> bool:
    return any(
        path.clause.end <= end and (path.clause.filled or (at, path.clause.end) == (first + 1, end))
        for form, examples in annotator.examples.items()
        for at in range(first, end if form.moves else first)
        for path in by_example(sentence, at, examples)
    )


def _is_about_someone(sentence: AnnotatedSentence, first: int, end: int) -> bool:
    """Whether the subject is a name: one word, which is in no list, before a verb of state."""
    is_known = sentence.classes.starting[first] or sentence.mentions[first]
    is_subject = not _is_chinese(sentence, first) and sentence.has(first + 1, first + 2, "states")
    return is_subject and not is_known


def _is_chinese(sentence: AnnotatedSentence, at: int) -> bool:
    return has_chinese(sentence.tokens[at].text)


def _has(sentence: AnnotatedSentence, start: int, end: int, *labels: str) -> bool:
    """Whether a word of these classes occurs, other than inside a longer, harmless phrase."""
    excuses = list(sentence.classes.within(start, end, "states", "inabilities"))
    return any(
        not any(e.start <= span.start and span.end <= e.end and e[:2] != span[:2] for e in excuses)
        for span in sentence.classes.within(start, end, *labels)
    )
