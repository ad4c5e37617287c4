"""What the robot is asked to do, and the scenes in which it is asked."""

import math
from dataclasses import dataclass, field
from random import Random

from judge import OBJECTS, PLACES, TABLE_TOP_M, TRAY_FLOOR_M, half_height_m

from tutorbot_gazebo.world_view import Pose
from tutorbot_runtime.steps import Step

# West, east, south and north edges of the table, the cabinet with its drawer out, and the plant.
_FURNITURE = [(-1.5, -0.5, -0.85, -0.35), (1.32, 1.88, 1.33, 2.0), (-2.45, -2.05, 1.0, 1.4)]
_CLEARANCE_M = 0.42


@dataclass(frozen=True)
class Task:
    """Every step must succeed, and each is judged."""

    steps: list[Step]
    scene: dict[str, Pose] = field(default_factory=dict)


def _pick(name: str) -> Step:
    return Step("pick", {"object": name})


_OPEN, _CLOSE = Step("open", {"target": "drawer"}), Step("close", {"target": "drawer"})

REFERENCE = {
    "拿起红色方块": Task([_pick("red_cube")]),
    "放下蓝色圆柱": Task([_pick("blue_cylinder"), Step("place", {"object": "blue_cylinder"})]),
    "抓取红色方块": Task([_pick("red_cube")], {"tutorbot": Pose(1.5, -1.2)}),
    "放置蓝色圆柱到桌面": Task(
        [Step("place", {"object": "blue_cylinder", "target": "table"})],
        {"blue_cylinder": Pose(1.6, 1.75, TRAY_FLOOR_M + 0.031)},
    ),
    "移动到门口": Task([Step("go_to", {"target": "door"})]),
    "走到窗边": Task([Step("go_to", {"target": "window"})]),
    "打开抽屉": Task([_OPEN]),
    "关闭抽屉": Task([_OPEN, _CLOSE]),
    "拿起蓝色方块": Task([_pick("blue_cube")]),
    "放下红色圆柱": Task([_pick("red_cylinder"), Step("place", {"object": "red_cylinder"})]),
}

# From where "go to the door" and "go to the drawer" end, facing away from the table.
ACROSS_THE_ROOM = [
    Task([_pick(name)], {"tutorbot": start})
    for start in (Pose(1.88, 0.1), Pose(1.6, 1.03, yaw=math.pi / 2))
    for name in OBJECTS
]


def random_task(seed: int) -> Task:
    random = Random(seed)
    name, other = random.sample(OBJECTS, 2)
    robot = _free_pose(random)
    shares = [
        (20, [_pick(name)]),
        (10, [Step("place", {"object": name, "target": "table"})]),
        (10, [Step("place", {"object": name, "target": "drawer"})]),
        (15, [Step("place", {"object": name, "target": other})]),
        (5, [_pick(name), _pick(other), Step("place", {"object": name})]),
        (8, [_OPEN, _CLOSE]),
        (14, [Step("go_to", {"target": random.choice(PLACES)})]),
        (4, [_move(random, robot)]),
        (4, [_turn(random)]),
        (4, [Step("point_at", {"target": random.choice([name, "door", "window", "board"])})]),
        (3, [Step("look_at", {"target": random.choice([name, "door", "window", "board"])})]),
        (3, [Step("gesture", {"name": f"raise_{random.choice(['left', 'right'])}_hand"})]),
    ]
    weights, kinds = zip(*shares, strict=True)
    return Task(random.choices(kinds, weights)[0], {"tutorbot": robot, **_scatter(random)})


def _is_free(x: float, y: float) -> bool:
    gaps = [math.hypot(max(w - x, 0, x - e), max(s - y, 0, y - n)) for w, e, s, n in _FURNITURE]
    return min(*gaps, 2.46 - abs(x), 1.95 - abs(y)) > _CLEARANCE_M


def _free_pose(random: Random) -> Pose:
    while not _is_free(x := random.uniform(-2.5, 2.5), y := random.uniform(-2, 2)):
        pass
    return Pose(x, y, yaw=random.uniform(-math.pi, math.pi))


def _scatter(random: Random) -> dict[str, Pose]:
    """Anywhere on the table at least 12 cm apart; now and then one is in the closed drawer."""
    scene: dict[str, Pose] = {}
    for name in OBJECTS:
        while name not in scene:
            x, y = random.uniform(-1.45, -0.55), random.uniform(-0.8, -0.4)
            pose = Pose(
                x, y, TABLE_TOP_M + half_height_m(name) + 0.001, random.uniform(0, math.tau)
            )
            if all(pose.distance_m(placed) > 0.12 for placed in scene.values()):
                scene[name] = pose
    if random.random() < 0.25:
        name = random.choice(OBJECTS)
        x, y = random.uniform(1.45, 1.75), random.uniform(1.72, 1.77)
        scene[name] = Pose(
            x, y, TRAY_FLOOR_M + half_height_m(name) + 0.001, random.uniform(0, math.tau)
        )
    return scene


def _move(random: Random, start: Pose) -> Step:
    for _ in range(100):
        length_m = round(random.uniform(-1, 2), 2)
        along = [length_m * step / 20 for step in range(21)]
        if all(
            _is_free(start.x + d * math.cos(start.yaw), start.y + d * math.sin(start.yaw))
            for d in along
        ):
            direction = "forward" if length_m > 0 else "backward"
            return Step("move", {"direction": direction, "distance_m": abs(length_m)})
    return _turn(random)


def _turn(random: Random) -> Step:
    direction = random.choice(["left", "right"])
    return Step("turn", {"direction": direction, "angle_deg": float(random.randint(10, 360))})
