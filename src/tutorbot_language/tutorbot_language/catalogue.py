"""A catalogue of commands, read from YAML or a table and checked."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from tutorbot_language.patterns import Hole, Pattern, is_plain, leaves, samples
from tutorbot_language.schema import Certainty, CommandsFile, Intent, Value, Variant, load_commands
from tutorbot_language.tables import read_examples
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import catalogue_file
from tutorbot_runtime.tables import TABLE_SUFFIXES
from tutorbot_runtime.yaml_files import Location, mistake

# An intent with more wordings than this lists what may be said, rather than giving samples of it.
LISTED_FROM = 50


@dataclass(frozen=True)
class SlotType:
    name: str
    kind: str  # in words, to stand for any of its values
    values: tuple[str, ...]  # empty for a number
    measure: str = ""
    required: bool = False
    anywhere: bool = False
    implied: bool = False
    pronouns: bool = True


@dataclass(frozen=True, eq=False)
class Form:
    """One meaning with its examples: an intent, or a variant of it that sets some slots."""

    intent: str
    slots: Mapping[str, SlotType] = field(default_factory=dict)
    sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    examples: tuple[Pattern, ...] = ()
    extras: tuple[Pattern, ...] = ()
    refers: tuple[str, ...] = ()  # slots that mean "it" without a word for it: "put it inside"
    is_indirect: bool = False  # a complaint that stands for a request, unless one is made
    rows: tuple[str, ...] = ()  # a table's examples, which have no notation
    is_listed: bool = False
    certainty: Certainty = "normal"
    moves: bool = True
    confirm: bool = False

    def __str__(self) -> str:
        fixed = ", ".join("|".join(values) for values in self.sets.values())
        return f"{self.intent}({fixed})" if fixed else self.intent


class Catalogue:
    """`rows` holds a table's sentences with their labels, and is empty for YAML."""

    def __init__(self, path: Path, file: CommandsFile, rows: list[tuple[str, str]]) -> None:
        self.path, self.file, self.rows = path, file, rows
        self.values: dict[str, Value] = {}
        self.kind_of: dict[str, str] = {}
        for kind, values in file.kinds.items():
            for name, value in values.items():
                self._add_value(kind, name, value)
        self.slots = {name: self._slots(name, intent) for name, intent in file.intents.items()}
        self.forms = [form for item in file.intents.items() for form in self._forms(*item)]
        texts = defaultdict(list)
        for text, label in rows:
            texts[label].append(text)
        self.forms += [Form(label, rows=tuple(each)) for label, each in texts.items()]
        self._check_word_lists()

    @classmethod
    def load(cls, path: Path | None = None) -> "Catalogue":
        path = path or catalogue_file()
        if path.suffix.lower() in (".yaml", ".yml"):
            return cls(path, load_commands(path), [])
        if path.suffix.lower() in TABLE_SUFFIXES:
            return cls(path, CommandsFile.model_construct(intents={}), read_examples(path))
        raise UserError(f"{path}: a catalogue's name ends in .yaml, {', '.join(TABLE_SUFFIXES)}")

    def members(self, name: str) -> tuple[str, ...]:
        """The values of a kind, or the value itself."""
        return tuple(self.file.kinds.get(name, [name] if name in self.values else []))

    def nouns_of(self, value: str) -> set[str]:
        return set(self.values[value].qualities) & set(self.file.nouns)

    def moves(self, intent: str) -> bool:
        return intent not in self.file.intents or self.file.intents[intent].moves

    def _add_value(self, kind: str, name: str, value: Value) -> None:
        where = ["kinds", kind, name]
        if name in self.values:
            raise self._mistake(where, f"'{name}' is already of the kind {self.kind_of[name]}")
        for quality in value.qualities:
            if quality not in self.file.adjectives and quality not in self.file.nouns:
                raise self._mistake([*where, "is"], f"'{quality}' is not under adjectives or nouns")
        self._check_holes(value.words, (), [*where, "words"])
        self.values[name], self.kind_of[name] = value, kind

    def _slots(self, intent: str, definition: Intent) -> dict[str, SlotType]:
        slots = {}
        for name, slot in definition.slots.items():
            is_number = len(slot.takes) == 1 and slot.takes[0] in self.file.measures
            for each in slot.takes:
                if not is_number and not self.members(each):
                    where = ["intents", intent, "slots", name]
                    raise self._mistake(where, f"'{each}' is no kind or value, nor a lone measure")
            values = [] if is_number else [v for each in slot.takes for v in self.members(each)]
            measure = slot.takes[0] if is_number else ""
            flags = slot.model_dump(exclude={"takes"})
            kind = (measure or self.kind_of[values[0]]).replace("_", " ")
            slots[name] = SlotType(name, kind, tuple(dict.fromkeys(values)), measure, **flags)
        return slots

    def _forms(self, name: str, intent: Intent) -> list[Form]:
        slots = self.slots[name]
        self._check_variant(intent, slots, ["intents", name])
        forms = [Form(name, slots, {}, tuple(intent.examples), tuple(intent.extras))]
        for index, variant in enumerate(intent.variants):
            where: Location = ["intents", name, "variants", index]
            self._check_variant(variant, slots, where)
            for slot, values in variant.sets.items():
                if slot not in slots or not values or not set(values) <= set(slots[slot].values):
                    raise self._mistake([*where, "sets", slot], f"not a slot and value of {name}")
            sets = {slot: tuple(values) for slot, values in variant.sets.items()}
            extras = (*intent.extras, *variant.extras)
            if not set(variant.refers) <= set(slots):
                raise self._mistake([*where, "refers"], f"not a slot of {name}")
            form = Form(name, slots, sets, tuple(variant.examples), extras, tuple(variant.refers))
            self._check_holes(variant.indirect, tuple(slots), [*where, "indirect"])
            forms += [form, replace(form, examples=tuple(variant.indirect), is_indirect=True)]
        patterns = [each for form in forms for each in form.examples if not is_plain(each)]
        is_listed = sum(len(samples(each)) for each in patterns) > LISTED_FROM
        usual: Certainty = "normal" if not is_listed else "exact" if intent.moves else "high"
        return [
            replace(
                form,
                is_listed=is_listed,
                certainty=intent.certainty or usual,
                moves=intent.moves,
                confirm=intent.confirm,
            )
            for form in forms
            if form.examples
        ]

    def _check_variant(
        self, variant: Intent | Variant, slots: Mapping[str, SlotType], where: Location
    ) -> None:
        self._check_holes(variant.examples, tuple(slots), [*where, "examples"])
        self._check_holes(variant.extras, (*self.file.kinds, *self.values), [*where, "extras"])

    def _check_word_lists(self) -> None:
        file = self.file
        for name in ("remarks", "whereabouts"):
            self._check_holes(getattr(file, name), (*file.kinds, *self.values), [name])
        for name in ("robot_names", "fillers", "unsupported", "idioms"):
            self._check_holes(getattr(file, name), (), [name])
        for section, table in (("adjectives", file.adjectives), ("nouns", file.nouns)):
            for name, patterns in table.items():
                self._check_holes(patterns, (), [section, name])

    def _check_holes(
        self, patterns: list[Pattern], known: tuple[str, ...], where: Location
    ) -> None:
        for index, pattern in enumerate(patterns):
            for leaf in leaves(pattern):
                if isinstance(leaf, Hole) and leaf.name not in known:
                    cure = f"choose from {', '.join(known)}" if known else "none can be used here"
                    problem = f"unknown placeholder {{{leaf.name}}}: {cure}"
                    raise self._mistake([*where, index], problem)

    def _mistake(self, where: Location, problem: str) -> UserError:
        return mistake(self.path, where, problem)
