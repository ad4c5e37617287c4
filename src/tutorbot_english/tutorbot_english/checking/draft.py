"""A sentence on its way to being mended, which remembers its edits in the first version's terms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tutorbot_english.checking.proposal import MECHANICS, Proposal, applied


@dataclass(frozen=True)
class Draft:
    original: str
    edits: tuple[Proposal, ...] = ()

    @cached_property
    def text(self) -> str:
        return applied(self.original, self.edits)

    def placed(self) -> Iterator[tuple[int, int, Proposal]]:
        """Each edit, after where its replacement lies in `text`."""
        shift = 0
        for edit in self.edits:
            yield edit.start + shift, edit.start + shift + len(edit.replacement), edit
            shift += _growth(edit)

    def edited(self, new: Proposal) -> "Draft":
        """`new` points into `text`. It becomes one with any edit whose words it changes again."""
        placed = list(self.placed())
        before = [edit for _, end, edit in placed if end + _are_halves(edit, new) <= new.start]
        touched = [
            (start, end, edit)
            for start, end, edit in placed[len(before) :]
            if start - _are_halves(edit, new) < new.end
        ]
        start = min([new.start, *(each[0] for each in touched)])
        end = max([new.end, *(each[1] for each in touched)])
        shift = sum(map(_growth, before))
        parts = [*(edit for _, _, edit in touched), new]
        kinds = [edit.type for edit in sorted(parts, key=lambda edit: bool(edit.replacement))]
        merged = replace(
            new,
            start=start - shift,
            end=end - shift - sum(_growth(edit) for _, _, edit in touched),
            replacement=self.text[start : new.start] + new.replacement + self.text[new.end : end],
            type=next((kind for kind in kinds if kind not in MECHANICS), kinds[0]),
            chance=min([new.chance, *(edit.chance for _, _, edit in touched)]),
        )
        is_undone = merged.replacement == self.original[merged.start : merged.end]
        after = self.edits[len(before) + len(touched) :]
        return Draft(self.original, (*before, *[merged] * (not is_undone), *after))


def _are_halves(one: Proposal, other: Proposal) -> bool:
    """If they adjoin. A word that goes often changes the next, as "will" does in "will rain"."""
    return not (one.replacement and other.replacement) and MECHANICS.isdisjoint(
        (one.type, other.type)
    )


def _growth(edit: Proposal) -> int:
    return len(edit.replacement) - (edit.end - edit.start)
