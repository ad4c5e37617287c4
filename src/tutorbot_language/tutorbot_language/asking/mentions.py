"""Each way to mask the words that a turn may be mentioning, rather than using."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise, product

from tutorbot_language.asking.wordings import MASK, frame_of, has, wordings
from tutorbot_language.text import folded, has_chinese, join

# "A few" is not "few" with an article.
_TOKEN = re.compile(r"a (?:few|little|lot)\b|[a-z0-9]+(?:['-][a-z0-9]+)*|[^\W_]|/")
_QUOTED = re.compile(r"""["“”「『《]([^"“”「」『』《》]+)["“”」』》]|(?<![a-z])'(.+?)'(?![a-z])""")
_PAUSE = re.compile(r"[,.?!:;。、()\"“”「」『』—]| - ")
_LONGEST_LINK, _MOST_STRANGERS, _FEW_WORDS = 6, 3, 6
# These bound the work on a turn. In a longer one, a subject must be set off.
_SHORT_TOKENS, _MOST_MASKS = 22, 160

Span = tuple[int, int]  # of tokens


@dataclass(frozen=True)
class Masked:
    frame: str
    parts: tuple[str, ...] = ()  # as they were typed
    plain_parts: tuple[str, ...] = ()
    end_mark: str = ""  # what follows the first
    is_quoted: bool = False
    is_marked: bool = False  # by quotes, by another script, or by "the word"
    is_set_off: bool = False  # by punctuation or another script


def plain(text: str) -> str:
    """Each character stays in its place, so that a span of this is a span of the text."""
    return "".join(each.lower()[0] for each in folded(text))


def has_quotes(text: str) -> bool:
    return bool(_QUOTED.search(text.lower()))


def without_quotes(text: str) -> str:
    return _QUOTED.sub(" ", text.lower())


class Mentions:
    def __init__(self, text: str) -> None:
        self._text, lower = text, plain(text)
        self._tokens = list(_TOKEN.finditer(lower))
        self._words = [wordings().respelt(each[0]) for each in self._tokens]
        self._is_chinese = [has_chinese(each) for each in self._words]
        gaps = (text[one.end() : other.start()] for one, other in pairwise(self._tokens))
        self._pauses = [True, *(bool(_PAUSE.search(gap)) for gap in gaps), True]
        self._quotes = [span for each in _QUOTED.finditer(lower) if (span := self._within(each))]
        self.unmasked = Masked(self._frame((0, len(self._words))))

    def masked(self) -> Iterator[Masked]:
        for spans in self._quoted() if self._quotes else self._unquoted():
            masked = self._masked(spans)
            if masked.is_marked or not self._is_doubtful(masked.frame):
                yield masked

    def _quoted(self) -> Iterator[tuple[Span, ...]]:
        yield from ((each,) for each in self._quotes)
        if len(self._quotes) > 1:
            yield from pairwise(self._quotes)
        if len(self._quotes) > 2:
            *others, last = self._quotes
            yield (others[0][0], others[-1][1]), last

    def _unquoted(self) -> Iterator[tuple[Span, ...]]:
        gaps = range(len(self._words) + 1)
        if len(self._words) > _SHORT_TOKENS:
            starts = ends = [gap for gap in gaps if self._is_break(gap)]
        else:
            starts = [gap for gap in gaps if self._may_end(gap - 1, gap)]
            ends = [gap for gap in gaps if self._may_end(gap, gap)]
        spans = [(a, b) for a in starts for b in ends if len(set(self._is_chinese[a:b])) == 1]
        yield from ((each,) for each in islice(spans, _MOST_MASKS))
        english = [each for each in spans if not self._is_chinese[each[0]]]
        yield from islice(self._pairs(english), _MOST_MASKS)

    def _pairs(self, spans: list[Span]) -> Iterator[tuple[Span, Span]]:
        words = [at for at, is_chinese in enumerate(self._is_chinese) if not is_chinese]
        if len(words) <= _FEW_WORDS:
            # "Borrow lend different?"
            yield from (((a, b), (b, b + 1)) for a, b in pairwise(words) if b == a + 1)
        for one, other in product(spans, spans):
            if 0 < other[0] - one[1] <= _LONGEST_LINK:
                link = self._frame((one[1], other[0]))
                if link and link in wordings().links:
                    yield one, other

    def _may_end(self, neighbour: int, gap: int) -> bool:
        """A mask does not cut a phrase in two: what is beside it is a word of asking."""
        if self._is_break(gap):
            return True
        reach = (max(gap - 3, 0), gap) if neighbour < gap else (gap, gap + 3)
        strangers = wordings().strangers(self._frame(reach)) or [False]
        return not strangers[-1 if neighbour < gap else 0]

    def _is_break(self, gap: int) -> bool:
        return self._pauses[gap] or self._is_chinese[gap - 1] != self._is_chinese[gap]

    def _is_doubtful(self, frame: str) -> bool:
        return sum(wordings().strangers(frame)) > _MOST_STRANGERS or has("used", frame)

    def _masked(self, spans: tuple[Span, ...]) -> Masked:
        words = list(self._words)
        for start, end in reversed(spans):
            words[start:end] = [MASK]
        places = [(self._tokens[a].start(), self._tokens[b - 1].end()) for a, b in spans]
        parts = tuple(self._text[start:end] for start, end in places)
        frame = frame_of(join(words))
        is_foreign = all(map(self._is_foreign, spans)) and len(words) > len(spans)
        if self._is_chinese[spans[0][0]]:
            # Learners ask in Chinese about English words far oftener than the reverse.
            is_asking = has_chinese(frame.replace(MASK, "")) or has("asks", self._frame(spans[0]))
            is_foreign &= not is_asking
        return Masked(
            frame,
            parts,
            tuple(map(plain, parts)),
            self._text[places[0][1] :][:1],
            bool(self._quotes),
            bool(self._quotes) or is_foreign or has("named", join(words)),
            all(self._is_break(gap) for span in spans for gap in span),
        )

    def _is_foreign(self, span: Span) -> bool:
        start, end = span
        beside = self._is_chinese[max(start - 1, 0) : start] + self._is_chinese[end : end + 1]
        return self._is_chinese[start] not in beside

    def _frame(self, span: Span) -> str:
        return frame_of(join(self._words[span[0] : span[1]]))

    def _within(self, quote: re.Match[str]) -> Span | None:
        inside = [
            at for at, each in enumerate(self._tokens) if quote.start() < each.start() < quote.end()
        ]
        return (inside[0], inside[-1] + 1) if inside else None
