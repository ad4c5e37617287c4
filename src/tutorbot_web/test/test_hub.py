import json

from tutorbot_web.hub import OPERATOR, Hub


def events(outbox, kind):
    waiting = [outbox.get_nowait() for _ in range(outbox.qsize())]
    return [event for event in map(json.loads, filter(None, waiting)) if event["type"] == kind]


def test_alone_the_robot_goes_to_whoever_is_there():
    hub = Hub(lambda seat: hub.show_seating(seat, False), is_shared=False)
    with hub.connected(OPERATOR), hub.connected("ann"):
        with hub.connected("bo"):
            assert hub.robot_seat == "ann"
        assert hub.robot_seat == "ann"
    assert hub.robot_seat == ""


def test_after_a_restart_the_page_that_had_the_robot_has_time_to_come_back():
    hub = Hub((offers := []).append, is_shared=False)
    hub.show_seating("ann", False)
    with hub.connected("bo"):
        with hub.connected("ann"):
            assert offers == []
        assert offers == ["bo"]


def test_in_a_classroom_only_the_teacher_gives_the_robot():
    hub = Hub((offers := []).append, is_shared=True)
    with hub.connected("ann") as ann, hub.connected("bo") as bo:
        assert offers == []
        hub.show_seating("bo", True)
        hub.deliver("", {"type": "reply"})
        assert (len(events(ann, "reply")), len(events(bo, "reply"))) == (0, 1)


def test_speakers_see_their_place_in_the_queue_and_the_robots_learner_is_not_in_it():
    hub = Hub(lambda _: None, is_shared=True)
    hub.show_seating("bo", True)
    with hub.connected("cy") as cy:
        for seat in ("ann", "bo", "cy"):
            hub.note_speaking(f"{seat}'s turn")
            hub.note_spoken(seat, f"{seat}'s turn")
        hub.note_heard("ann's turn")
        assert [event["ahead"] for event in events(cy, "queue")] == [1, 0]


def test_a_turn_that_the_listener_ended_itself_keeps_nobody_waiting():
    hub = Hub(lambda _: None, is_shared=True)
    hub.note_speaking("stalled")
    hub.note_heard("stalled")
    hub.note_spoken("ann", "stalled")
    assert not hub.is_waiting_to_be_heard("ann")


def test_a_browser_that_reads_nothing_costs_bounded_memory():
    hub = Hub(lambda _: None, is_shared=True)
    with hub.connected("ann") as ann:
        for _ in range(5000):
            hub.send("ann", b"sound")
        assert ann.qsize() < 600
