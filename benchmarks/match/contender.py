"""Runs one system on one thread: contender.py SYSTEM TABLE, with the sentences as JSON on stdin.

Times are CPU time, so that other work on the machine disturbs them less.
"""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import psutil

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

Classifier = Callable[[str], str]


def tutorbot(table: Path, _learn: bool) -> Classifier:
    from tutorbot_language.matcher import Matcher

    matcher = Matcher.load(table)
    return lambda text: matcher.match(text).candidates[0].intent


def sentence_transformers(table: Path, learn: bool) -> Classifier:
    """The same model as the matcher's, and the cosine to each label's mean."""
    import numpy as np
    from sentence_transformers import SentenceTransformer

    from tutorbot_language.encoders.pretrained import model_for

    examples = _by_label(table)
    repository = model_for([text for texts in examples.values() for text in texts]).repository
    model = SentenceTransformer(repository, device="cpu")
    # A timing run need not wait for good centroids.
    groups = [texts if learn else texts[:1] for texts in examples.values()]
    means = np.array([model.encode(texts).mean(axis=0) for texts in groups])
    means /= np.linalg.norm(means, axis=1, keepdims=True)
    labels = list(examples)
    return lambda text: labels[(means @ model.encode(text)).argmax()]


def padatious(table: Path, _learn: bool) -> Classifier:
    from ovos_padatious import IntentContainer

    from tutorbot_language.text import words

    # It splits at spaces only, so Chinese reaches it a character at a time.
    container = IntentContainer("padatious")
    for label, texts in _by_label(table).items():
        container.add_intent(label, [" ".join(words(text)) for text in texts])
    container.train(debug=False)
    return lambda text: container.calc_intent(" ".join(words(text))).name


def _by_label(table: Path) -> dict[str, list[str]]:
    from tutorbot_language.tables import read_examples

    examples = defaultdict(list)
    for text, label in read_examples(table):
        examples[label].append(text)
    return examples


def main() -> None:
    systems = {
        "tutorbot": tutorbot,
        "sentence-transformers": sentence_transformers,
        "ovos-padatious": padatious,
    }
    job = json.load(sys.stdin)
    classify = systems[sys.argv[1]](Path(sys.argv[2]), job["learn"])
    classify(job["texts"][0])
    load_s, labels, ms = time.process_time(), [], []
    for text in job["texts"]:
        started = time.process_time()
        labels.append(classify(text))
        ms.append(1000 * (time.process_time() - started))
    memory_mb = psutil.Process().memory_info().rss / 1e6
    print(json.dumps({"labels": labels, "ms": ms, "load_s": load_s, "memory_mb": memory_mb}))


if __name__ == "__main__":
    main()
