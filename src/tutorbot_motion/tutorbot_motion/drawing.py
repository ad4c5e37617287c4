"""Works out where each shape of a scene is, and words the captions above it."""

import math
import textwrap
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tutorbot_description.scene import Part, Shape, Vector
from tutorbot_motion.config.room import Room

_ZERO = (0.0, 0.0, 0.0)
_FLOOR, _WOOD, _ORANGE = (0.4, 0.4, 0.45, 1.0), (0.8, 0.65, 0.4, 1.0), (1.0, 0.5, 0.1, 1.0)
_CAPTION_COLUMNS = 60


class Placement(NamedTuple):
    """A position, and a quaternion as x, y, z, w. Plain floats are quicker than arrays so small."""

    xyz: Vector = _ZERO
    xyzw: Vector = (0.0, 0.0, 0.0, 1.0)

    def then(self, other: "Placement") -> "Placement":
        x, y, z, w = self.xyzw
        turned = _product(_product(self.xyzw, (*other.xyz, 0.0)), (-x, -y, -z, w))
        xyz = tuple(a + b for a, b in zip(self.xyz, turned[:3], strict=True))
        return Placement(xyz, _product(self.xyzw, other.xyzw))


def placements(
    parts: Sequence[Part], joints: Mapping[str, float], poses: Mapping[str, Placement]
) -> Iterator[Placement]:
    """Of every shape of every part, in order, in the room's frame."""
    frames = {"": Placement()}
    for part in parts:
        frame = poses.get(part.tracked) or frames[part.parent].then(_offset(part.xyz, part.rpy))
        amount = part.multiplier * joints.get(part.joint, 0.0) + part.offset
        if part.motion == "revolute":
            frame = frame.then(Placement(xyzw=_about(part.axis, amount)))
        elif part.motion == "prismatic":
            frame = frame.then(Placement(tuple(amount * a for a in part.axis)))
        frames[part.name] = frame
        yield from (frame.then(_offset(shape.xyz, shape.rpy)) for shape in part.shapes)


def planned_parts(room: Room) -> list[Part]:
    """The room as room.yaml gives it: all that is known of a real one."""

    def solid(name: str, size: Vector, xyz: Vector, turned_deg: float, colour: Vector) -> Part:
        kind = "box"
        if name in room.objects and room.objects[name].shape == "cylinder":
            kind = "cylinder"
        return Part(
            name,
            xyz=xyz,
            rpy=(0.0, 0.0, math.radians(turned_deg)),
            tracked=name if name in room.tracked else "",
            shapes=(Shape(kind, size, _ZERO, _ZERO, colour),),
        )

    (west, east), (south, north) = room.walls.x, room.walls.y
    middle = ((west + east) / 2, (south + north) / 2, -0.03)
    return [
        solid("the floor", (east - west, north - south, 0.06), middle, 0, _FLOOR),
        *(
            solid(name, piece.size, (*piece.centre, piece.size[2] / 2), piece.turned_deg, _WOOD)
            for name, piece in room.furniture.items()
        ),
        *(
            solid(name, drawer.tray, drawer.closed, drawer.opens_toward_deg, _ORANGE)
            for name, drawer in room.drawers.items()
        ),
        # Inside the floor until they are seen.
        *(
            solid(name, (thing.width_m, thing.width_m, thing.height_m), middle, 0, _ORANGE)
            for name, thing in room.objects.items()
        ),
    ]


def caption(label: str, text: str) -> str:
    """At most two lines of ASCII, which is all that rviz's font has: Chinese becomes pinyin."""
    text = text[: 4 * _CAPTION_COLUMNS]
    if not text.isascii():
        from pypinyin import lazy_pinyin

        text = unicodedata.normalize("NFKD", " ".join(lazy_pinyin(text.replace("’", "'"))))
    plain = "".join(c if c.isprintable() else " " for c in text if c.isascii())
    return textwrap.fill(f"{label}: {' '.join(plain.split())}", _CAPTION_COLUMNS, max_lines=2)


@cache
def _offset(xyz: Vector, rpy: Vector) -> Placement:
    roll, pitch, yaw = map(_about, [(1, 0, 0), (0, 1, 0), (0, 0, 1)], rpy)
    return Placement(xyz, _product(yaw, _product(pitch, roll)))


def _about(axis: Vector, angle: float) -> Vector:
    scale = math.sin(angle / 2) / math.hypot(*axis)
    return (*(scale * a for a in axis), math.cos(angle / 2))


def _product(first: Vector, second: Vector) -> Vector:
    (a, b, c, d), (x, y, z, w) = first, second
    return (
        d * x + a * w + b * z - c * y,
        d * y - a * z + b * w + c * x,
        d * z + a * y - b * x + c * w,
        d * w - a * x - b * y - c * z,
    )
