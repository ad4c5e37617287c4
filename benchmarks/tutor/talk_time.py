"""From a typed turn to the reply's first sentence and to its question, through real nodes."""

import os
import time
from collections import Counter
from pathlib import Path

import harness
from talking import conversations

_NODES = ["matcher", "dialogue", "tutor"]
_LOADING_S = 3600


def timed(table: Path, quick: bool) -> harness.Results:
    """On the first conversation of each level."""
    from std_msgs.msg import String

    from tutorbot_interfaces.msg import Outcome, Reply
    from tutorbot_runtime.ros.convert import from_time

    parameters = {"tutor": {"level": "intermediate", "quick": quick}}
    with harness.running(_NODES, parameters) as (_, client):
        replies, outcomes = client.collect(Reply, "reply"), client.collect(Outcome, "outcome")

        def say(text: str) -> tuple[float, float, str]:
            replies.clear()
            outcomes.clear()
            sent = time.time()
            client.send("command", String(data=text))
            client.wait_for(lambda: outcomes and replies, "a reply", _LOADING_S)
            client.wait_for(lambda: replies[-1].text == outcomes[0].reply, "the whole reply")
            first, last = (from_time(replies[at].stamp) - sent for at in (0, -1))
            return first, last, replies[-1].source

        say("Let's talk")
        for is_ready in (False, True) * (not quick):
            client.wait_for(
                lambda wanted=is_ready: (client.health["tutor"].message == "ready") == wanted,
                "the language model",
                _LOADING_S,
            )
        say("I has a dog.")
        talks = {level: (topic, texts) for level, topic, texts in [*conversations(table)][::-1]}
        found = []
        for topic, texts in talks.values():
            say(f"Let's talk about {topic}")
            found += map(say, texts)
    first, whole, sources = zip(*found, strict=True)
    return {
        "sources": dict(Counter(sources)),
        "s to the first sentence: median, p95": [harness.percentile(first, n, 2) for n in (50, 95)],
        "s to the question: median, p95": [harness.percentile(whole, n, 2) for n in (50, 95)],
        "load in the last minute": round(os.getloadavg()[0], 1),
    }
