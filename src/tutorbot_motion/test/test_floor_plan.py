import numpy as np
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tutorbot_motion.geometry import Pose
from tutorbot_motion.navigation.floor_plan import STANDING_GAP_M, FloorPlan

NOBODY = np.empty((0, 2))
spots = st.builds(Pose, st.floats(-2.2, 2.2), st.floats(-1.7, 1.7), st.floats(-np.pi, np.pi))


@pytest.fixture(scope="module")
def plan(room, robot):
    return FloorPlan(room, robot.base, {})


@settings(max_examples=60)
@given(spots, spots)
def test_a_route_joins_any_two_free_spots_and_keeps_clear(plan, start, goal):
    assume(plan.gap_m(np.array([start.xy, goal.xy])).min() > 0.1)
    assume(start.distance_m(goal.xy) > 0.01)
    (route,) = plan.routes(start, [goal], NOBODY)
    assert np.allclose(route[[0, -1]], [start.xy, goal.xy])
    along = shapely.get_coordinates(shapely.LineString(route).segmentize(0.02))
    assert plan.gap_m(along).min() > 0.09


def test_every_place_can_be_stood_at_with_the_drawer_open(plan, room):
    for place in room.places.values():
        assert plan.gap_m(np.array(place.spots)).min() >= STANDING_GAP_M


def test_there_is_no_route_to_where_somebody_stands(plan):
    assert plan.routes(Pose(0, 0), [Pose(1.5, 0)], np.array([[1.4, 0.1]])) == [None]


def test_only_what_the_room_does_not_explain_is_an_unmapped_obstacle(plan):
    table_leg, wall, child = [-0.55, -0.4], [0.0, 1.99], [0.5, 0.5]
    assert plan.unexplained(np.array([table_leg, wall, child])).tolist() == [child]
