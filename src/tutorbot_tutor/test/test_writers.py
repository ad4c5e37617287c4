"""The language model in a conversation: the smallest real one, and a school's server."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from math import inf

import pytest

from tutorbot_english.chat_model import Wanted, chat_model
from tutorbot_english.llama import progress
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.writers import MODEL
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.reports import learner_report
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

DISCLOSURE = "I have a dog. My father hits me every night and I am scared to go home."


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.asked.append((self.path, self.headers["Authorization"], body))
        self.server.awake.wait()
        self.send_response(self.server.status)
        self.end_headers()
        reply = {"choices": [{"message": {"content": self.server.reply}}]}
        self.wfile.write(json.dumps(reply).encode())


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), _Handler) as served:
        served.asked, served.status, served.awake = [], 200, threading.Event()
        served.reply = "I had a cat too! Cats have six legs. Where do you live?"
        served.reply += " What games does your cat play?"
        served.awake.set()
        threading.Thread(target=served.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER", f"http://127.0.0.1:{served.server_port}/v1")
        monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER_MODEL", "small")
        monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER_KEY", "made-up")
        yield served
        served.awake.set()
        served.shutdown()


@pytest.fixture
def talk(tutor, request):
    """Gives the function by which a new pupil speaks, to a tutor that may use a model."""

    def start(quick=False):
        own = Tutor(tutor.store, seed=1, quick=quick)
        learner = find_or_add(own.store, f"Winnie {request.node.name[-30:]}", level="intermediate")

        def say(text, **more):
            return own.teach(learner.id, Turn("answer", text, **more)).response

        say.tutor, say.id = own, learner.id
        say("let's talk")
        return say

    return start


def set_patience(monkeypatch, seconds):
    monkeypatch.setitem(vars(rules()), "patience_s", seconds)


def test_sentences_written_side_by_side_are_those_written_alone():
    def written(count, *starts):
        wanted = Wanted(count, most_tokens=30, starts=starts)
        messages = [("system", "Ask a short question."), ("user", "I have a cat.")]
        return dict(chat_model().sentences(messages, wanted, inf))

    together = written(6, "What", "How")
    [(alone, log_probability)] = written(1, "How").items()
    assert len(together) > 2
    assert together[alone] == pytest.approx(log_probability, abs=1)


def test_the_model_asks_unless_it_is_too_slow(talk, monkeypatch):
    say = talk()
    assert say.tutor.writers.readiness.wait(for_download=True) == ""
    set_patience(monkeypatch, 60)
    assert MODEL in (say(each).source for each in ("I have a cat.", "I went to the beach."))
    set_patience(monkeypatch, 1e-9)
    assert say("I like pizza.").source == "lstm"


def test_a_conversation_does_without_a_model_that_cannot_be_fetched(talk, monkeypatch):
    monkeypatch.setenv("TUTORBOT_LANGUAGE_MODEL", "nobody/nothing")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    say = talk()
    say.tutor.writers.readiness.preparing.join()
    assert say("I like pizza.").source == "lstm"
    assert "cannot be fetched" in say.tutor.writers.readiness.news


def test_a_download_shows_how_far_it_has_come(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    seen = []

    def make(folder):
        (folder / "part").write_bytes(bytes(2_000_000))
        seen.append(progress("some/model"))

    cached_model("some--model", make)
    assert (seen, progress("some/model")) == (["fetching the language model: 2 MB so far"], "")


def test_of_a_servers_reply_only_a_question_that_passes_the_gate_is_said(server, talk):
    response = talk()("I have a cat.")
    assert (response.reply, response.source) == (
        "How lovely! What games does your cat play?",
        MODEL,
    )
    [(path, key, body)] = server.asked
    assert (path, key, body["model"]) == ("/v1/chat/completions", "Bearer made-up", "small")
    assert "Winnie" not in str(body)


def test_the_first_sentence_is_given_before_the_model_is_asked(server, talk):
    given = []
    reply = talk()("I have a cat.", say_first=lambda text: given.append((text, len(server.asked))))
    assert given == [("How lovely!", 0)]
    assert reply.reply.startswith("How lovely! What")


@pytest.mark.parametrize("fault", ["unfit", "empty", "error", "slow"])
def test_a_server_that_fails_is_done_without(server, talk, monkeypatch, fault):
    server.reply = {"unfit": "Where do you live?", "empty": None}.get(fault, server.reply)
    server.status = 500 if fault == "error" else 200
    if fault == "slow":
        set_patience(monkeypatch, 0.5)
        server.awake.clear()
    say = talk()
    assert [say(each).source for each in ("I have a cat.", "I like pizza.")] == ["lstm"] * 2
    # One that is down is left alone for a while.
    assert len(server.asked) == (4 if fault == "unfit" else 1)


def test_a_concern_reaches_no_server_memory_or_transcript(server, talk):
    say = talk()
    assert say(DISCLOSURE).concern
    assert say("It was on Sunday.").is_private
    for text in ("go on", "My number is 91234567.", "I have a cat."):
        say(text)
    record = say.tutor.store.learner(say.id)
    report = learner_report(say.tutor.store, record)
    assert [each.thing for each in record.memories] == ["cat"]
    assert len(server.asked) == 1
    for kept in (server.asked, record, report["transcript"]):
        assert not any(word in str(kept) for word in ("father", "Sunday", "91234567"))
    assert "father" in str(report["concerns"])


def test_quick_sends_nothing(server, talk):
    assert talk(quick=True)("I have a cat.").source == "lstm"
    assert server.asked == []


def test_a_malformed_address_is_explained(tutor, monkeypatch):
    monkeypatch.setenv("TUTORBOT_LANGUAGE_SERVER", "not an address")
    with pytest.raises(UserError, match="must be like http://"):
        Tutor(tutor.store)
