"""Where the base may stand, and the shortest way there."""

from collections.abc import Mapping, Sequence

import numpy as np
import rustworkx
import shapely

from tutorbot_motion.config.robot import Base
from tutorbot_motion.config.room import Room
from tutorbot_motion.geometry import Array, Frame, Pose

WALL = "wall"
STANDING_GAP_M = 0.04
_PASSING_GAP_M = 0.14
_UNMAPPED_GAP_M = 0.15
# The scan shows only an unmapped obstacle's near side.
_UNMAPPED_DEPTH_M = 0.3
_KNOWN_WITHIN_M = 0.1
_ON_THE_FLOOR_M = 0.2


class FloorPlan:
    """Gaps are measured from the rim of the round base, or for tall things from the hands."""

    def __init__(self, room: Room, base: Base, things: Mapping[str, Frame]) -> None:
        self._radius_m = base.radius_m
        self._floor = shapely.box(
            room.walls.x[0], room.walls.y[0], room.walls.x[1], room.walls.y[1]
        )
        self._solids = {WALL: self._floor.buffer(1, join_style="mitre").difference(self._floor)}
        for name, piece in room.furniture.items():
            length, width, _ = piece.size
            self._solids[name] = _rectangle(piece.pose, -length / 2, length / 2, width)
        for name, drawer in room.drawers.items():
            pose = things[name].pose if name in things else drawer.pose(drawer.travel_m)
            front = drawer.handle[0] + 0.01
            self._solids[name] = _rectangle(pose, -drawer.tray[0] / 2, front, drawer.tray[1] + 0.02)
        for name, thing in room.objects.items():
            if name in things and things[name].position[2] < _ON_THE_FLOOR_M:
                size = thing.height_m
                self._solids[name] = _rectangle(things[name].pose, -size / 2, size / 2, size)
        self._seen_as = shapely.union_all(list(self._solids.values()))
        tall = [
            name for name, piece in room.furniture.items() if piece.size[2] > base.overhang_above_m
        ]
        for name in [WALL, *tall]:
            self._solids[name] = self._solids[name].buffer(base.overhang_m, join_style="mitre")
        self._known = shapely.union_all(list(self._solids.values()))

    def gap_m(self, points: Array) -> Array:
        return np.asarray(shapely.distance(self._known, shapely.points(points)) - self._radius_m)

    def unexplained(self, points: Array) -> Array:
        inside = points[shapely.contains_xy(self._floor, points)]
        return np.asarray(
            inside[~shapely.dwithin(self._seen_as, shapely.points(inside), _KNOWN_WITHIN_M)]
        )

    def in_the_way(self, start: Array, end: Array, gap_m: float) -> str | None:
        """The first solid that a straight drive would come too close to."""
        here, line = shapely.Point(start), shapely.LineString([start, end])
        met = {
            name: here.distance(solid)
            for name, solid in self._solids.items()
            if line.distance(solid) < min(self._radius_m + gap_m, here.distance(solid) - 0.01)
        }
        return min(met, key=lambda name: (name != WALL, met[name]), default=None)

    def routes(
        self, start: Pose, goals: Sequence[Pose], unmapped_obstacles: Array
    ) -> list[Array | None]:
        """For each goal the corners of the shortest way, or None if there is none."""
        crowd = _crowd(start.xy, unmapped_obstacles)
        solid = self._known.union(crowd.buffer(_UNMAPPED_GAP_M, quad_segs=2).simplify(0.02))
        free = self._floor.difference(solid.buffer(self._radius_m + _PASSING_GAP_M, quad_segs=3))
        if free.is_empty:
            return [None] * len(goals)
        # To work at furniture the base stands closer than it passes, so such ends get a spur.
        ends = np.array([start.xy, *(goal.xy for goal in goals)])
        spurs = shapely.shortest_line(shapely.points(ends), free)
        gates = shapely.get_coordinates(spurs)[1::2]
        corners = np.unique(shapely.get_coordinates(free), axis=0)
        nodes = np.vstack([gates, corners])
        graph = _sight_lines(nodes, len(gates), free.buffer(1e-3, quad_segs=1))
        ways = rustworkx.dijkstra_shortest_paths(graph, 0, weight_fn=float)
        crowded = shapely.distance(crowd, shapely.points(ends)) < self._radius_m + _UNMAPPED_GAP_M
        usable = (self.gap_m(ends) >= STANDING_GAP_M) & ~crowded & (shapely.length(spurs) < 0.3)
        return [
            np.vstack([ends[0], nodes[list(ways[index])], ends[index]])
            if usable[index] and index in ways
            else None
            for index in range(1, len(ends))
        ]


def length_m(route: Array) -> float:
    return float(np.linalg.norm(np.diff(route, axis=0), axis=1).sum())


def _rectangle(pose: Pose, back: float, front: float, width: float) -> shapely.Polygon:
    side = width / 2
    return shapely.Polygon(pose.outer([[back, -side], [front, -side], [front, side], [back, side]]))


def _crowd(viewpoint: Array, unmapped_obstacles: Array) -> shapely.Geometry:
    rays = unmapped_obstacles - viewpoint
    behind = unmapped_obstacles + _UNMAPPED_DEPTH_M * rays / np.linalg.norm(
        rays, axis=1, keepdims=True
    )
    return shapely.MultiLineString(list(np.stack([unmapped_obstacles, behind], axis=1)))


def _sight_lines(nodes: Array, gates: int, free: shapely.Geometry) -> rustworkx.PyGraph:
    one, other = np.triu_indices(len(nodes), 1)
    # No way leads through another goal.
    useful = (one == 0) | (other >= gates)
    one, other = one[useful], other[useful]
    shapely.prepare(free)
    lines = shapely.linestrings(np.stack([nodes[one], nodes[other]], axis=1))
    clear = shapely.covers(free, lines)
    graph: rustworkx.PyGraph = rustworkx.PyGraph()
    graph.add_nodes_from(range(len(nodes)))
    lengths = shapely.length(lines[clear]) + 1e-6
    edges = zip(one[clear].tolist(), other[clear].tolist(), lengths.tolist(), strict=True)
    graph.add_edges_from(list(edges))
    return graph
