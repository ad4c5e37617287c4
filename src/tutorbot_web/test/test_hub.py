import json
import time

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
    hub.note_signed_out("ann")
    assert hub.robot_seat == ""


def test_a_reload_keeps_the_robot_and_a_page_that_stays_away_loses_it(monkeypatch):
    hub = Hub(lambda seat: hub.show_seating(seat, False), is_shared=False)
    with hub.connected("ann"):
        pass
    with hub.connected("bo"):
        assert hub.robot_seat == "ann"
        later = time.monotonic() + 60
        monkeypatch.setattr(time, "monotonic", lambda: later)
        hub.pass_robot_on()
        assert hub.robot_seat == "bo"


def test_the_operator_gets_the_robots_turns_and_no_word_of_a_private_reply():
    hub = Hub(lambda _: None, is_shared=True)
    hub.show_seating("ann", True)
    with hub.connected(OPERATOR) as operator:
        for seat, is_private in (("bo", False), ("ann", False), ("ann", True), ("", True)):
            hub.deliver(seat, {"type": "reply", "text": f"to {seat}", "is_private": is_private})
        assert [each["text"] for each in events(operator, "reply")] == ["to ann", "", ""]


def test_after_a_restart_the_page_that_had_the_robot_has_time_to_come_back():
    hub = Hub((offers := []).append, is_shared=False)
    hub.show_seating("ann", False)
    with hub.connected("bo"):
        with hub.connected("ann"):
            assert offers == []
        hub.note_signed_out("ann")
        assert set(offers) == {"bo"}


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


def test_a_pupil_whose_page_has_not_come_back_after_a_restart_has_left():
    before = time.time() - 1
    hub = Hub(lambda seat: None, is_shared=True)
    assert hub.has_left("ann", before)
    with hub.connected("ann"):
        assert not hub.has_left("ann", before)
    # At a terminal, or at the robot's own microphone, a pupil works without a page.
    assert not hub.has_left("bo", time.time() + 1)
