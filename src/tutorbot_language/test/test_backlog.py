import queue
import threading

from tutorbot_language.backlog import Backlog


def test_shedding_answers_even_the_item_in_hand_once_and_in_order():
    started, release, answers = threading.Event(), threading.Event(), queue.Queue()

    def work(item):
        started.set()
        release.wait()
        return "done"

    backlog = Backlog(work, lambda *answer: answers.put(answer))
    for item in "abc":
        backlog.add(item)
    started.wait()
    backlog.shed(1, lambda _: "busy")
    assert answers.qsize() == 2
    release.set()
    assert [answers.get(timeout=60) for _ in "abc"] == [("a", "busy"), ("b", "busy"), ("c", "done")]
    backlog.close()
    assert answers.empty()
