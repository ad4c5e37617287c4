"""The robot and the room as coloured shapes, for whatever draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from tutorbot_description.expand import expand
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import share_dir

Vector = tuple[float, ...]

ROBOT = "tutorbot"

_ZERO = (0.0, 0.0, 0.0)
_GREY = (0.7, 0.7, 0.7, 1.0)
_MOTIONS = {"revolute": "revolute", "continuous": "revolute", "prismatic": "prismatic"}


@dataclass(frozen=True)
class Shape:
    """A box, a cylinder along z, or a sphere, stretched to the full extents `size`."""

    kind: str
    size: Vector
    xyz: Vector
    rpy: Vector
    colour: Vector


@dataclass(frozen=True)
class Part:
    """A rigid body at `xyz` and `rpy` from its parent, or from the room's frame if it has none.

    From there it turns about, or slides along, `axis` by `multiplier * position + offset` of
    `joint`. If it is `tracked`, the topic `poses/TRACKED` gives its pose in the room instead.
    """

    name: str
    parent: str = ""
    xyz: Vector = _ZERO
    rpy: Vector = _ZERO
    joint: str = ""
    motion: str = ""
    axis: Vector = _ZERO
    multiplier: float = 1.0
    offset: float = 0.0
    tracked: str = ""
    shapes: tuple[Shape, ...] = ()


def robot_parts(urdf_text: str) -> list[Part]:
    """One for each link, parents first. Meshes are left out."""
    robot = ElementTree.fromstring(urdf_text)
    colours = {
        material.get("name", ""): _numbers(_value(material, "color", "rgba"), _GREY)
        for material in robot.iterfind(".//material[color]")
    }
    shapes = {
        link.attrib["name"]: tuple(_link_shapes(link, colours)) for link in robot.findall("link")
    }
    joints = {_value(joint, "child", "link"): joint for joint in robot.findall("joint")}
    parts = [Part(n, tracked=ROBOT, shapes=shapes[n]) for n in shapes if n not in joints]
    # The list grows as it is walked, which puts every parent before its children.
    for parent in parts:
        parts.extend(
            _hinged(child, joint, shapes[child])
            for child, joint in joints.items()
            if _value(joint, "parent", "link") == parent.name
        )
    return parts


def room_parts(sdf_text: str) -> list[Part]:
    """One for each model, and one more for each of its links that has a pose of its own."""
    parts = []
    for model in ElementTree.fromstring(sdf_text).findall("world/model"):
        name = model.attrib["name"]
        static = model.findtext("static", "").strip() in ("true", "1")
        links = model.findall("link")
        offset = [link for link in links if link.find("pose") is not None]
        shapes = tuple(s for link in links if link not in offset for s in _model_shapes(link))
        parts.append(Part(name, "", *_pose(model), tracked="" if static else name, shapes=shapes))
        parts += [
            Part(f"{name}/{link.get('name')}", name, *_pose(link), shapes=(*_model_shapes(link),))
            for link in offset
        ]
    return parts


def classroom_parts() -> list[Part]:
    """The simulated classroom, or nothing where it is not installed."""
    try:
        world = share_dir("tutorbot_gazebo") / "worlds/classroom.sdf.xacro"
    except UserError:
        return []
    return room_parts(expand(world, robot="", hands=""))


def _hinged(child: str, joint: Element, shapes: tuple[Shape, ...]) -> Part:
    motion = _MOTIONS.get(joint.attrib["type"], "")
    return Part(
        child,
        _value(joint, "parent", "link"),
        *_origin(joint),
        joint=(_value(joint, "mimic", "joint") or joint.attrib["name"]) if motion else "",
        motion=motion,
        axis=_numbers(_value(joint, "axis", "xyz"), (1.0, 0.0, 0.0)) if motion else _ZERO,
        multiplier=float(_value(joint, "mimic", "multiplier") or 1),
        offset=float(_value(joint, "mimic", "offset") or 0),
        shapes=shapes,
    )


def _link_shapes(link: Element, colours: dict[str, Vector]) -> Iterator[Shape]:
    for visual in link.findall("visual"):
        named = colours.get(_value(visual, "material", "name"), _GREY)
        colour = _numbers(_value(visual, "material/color", "rgba"), named)
        yield from _shapes(visual, _origin(visual), colour)


def _model_shapes(link: Element) -> Iterator[Shape]:
    for visual in link.findall("visual"):
        colour = _numbers(visual.findtext("material/diffuse", ""), _GREY)
        yield from _shapes(visual, _pose(visual), (*colour, 1.0)[:4])


def _shapes(visual: Element, pose: tuple[Vector, Vector], colour: Vector) -> Iterator[Shape]:
    for geometry in visual.findall("geometry/*"):
        # URDF gives measurements as attributes, and SDF as children.
        given = geometry.attrib | {child.tag: child.text or "" for child in geometry}
        width = 2 * float(given.get("radius", 0))
        match geometry.tag:
            case "box":
                yield Shape("box", _numbers(given["size"]), *pose, colour)
            case "cylinder":
                yield Shape("cylinder", (width, width, float(given["length"])), *pose, colour)
            case "sphere":
                yield Shape("sphere", (width, width, width), *pose, colour)
            case "ellipsoid":
                yield Shape("sphere", tuple(2 * r for r in _numbers(given["radii"])), *pose, colour)


def _origin(element: Element) -> tuple[Vector, Vector]:
    return _numbers(_value(element, "origin", "xyz")), _numbers(_value(element, "origin", "rpy"))


def _pose(element: Element) -> tuple[Vector, Vector]:
    pose = _numbers(element.findtext("pose", ""), _ZERO * 2)
    return pose[:3], pose[3:]


def _value(element: Element, path: str, attribute: str) -> str:
    child = element.find(path)
    return "" if child is None else child.get(attribute, "")


def _numbers(text: str, default: Vector = _ZERO) -> Vector:
    return tuple(map(float, text.split())) or default
