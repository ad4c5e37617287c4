"""Each part yields the rows of one table."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from tutorbot_language.encoders import ENCODERS, make_encoder
from tutorbot_language.encoders.pretrained import ENGLISH, MULTILINGUAL
from tutorbot_language.matcher import Matcher
from tutorbot_language.ranking.ranker import CosineRanker
from tutorbot_language.tables import read_examples
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.steps import Step
from tutorbot_runtime.tools import tool_python

Rows = Iterator[dict[str, object]]

# Model-written and model-labelled.
SENTENCES = Path(__file__).absolute().with_name("sets")
HALVES = ("dev", "test")
SETS = ("clinc150", "hwu64", "banking77", "massive_zh", "huric")
# The peers are slow, so they and the matcher beside them get evenly spaced samples.
PEER_SENTENCES = 300
TIMED_SENTENCES = 100
SPEED_ROUNDS = 3
PEERS = {
    "sentence-transformers": ["torch==2.13.0", "sentence-transformers==6.3.0"],
    "ovos-padatious": ["ovos-padatious==1.4.3"],
}
PAIRS = {
    "synonyms": [
        ("拿起红色方块", "抓取红色方块"),
        ("移动到门口", "走去门那里"),
        ("close the drawer", "shut the drawer"),
        ("go backward", "reverse"),
    ],
    "opposites": [
        ("打开抽屉", "关闭抽屉"),
        ("向左转", "向右转"),
        ("拿起红色方块", "不要拿起红色方块"),
        ("open the drawer", "close the drawer"),
        ("put red on blue", "put blue on red"),
    ],
    "unrelated": [("拿起红色方块", "打开抽屉"), ("close the drawer", "wave goodbye")],
}


def classroom(data: Path) -> Rows:
    matcher, counts = Matcher.load(), Counter[tuple[str, str]]()
    for line in _file(data, "classroom/commands.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        wanted = tuple(Step(**step) for step in case["steps"])
        steps = matcher.match(case["text"]).steps
        is_wrong = bool(steps) and steps != wanted
        for group in (case["lang"], "all"):
            counts[group, "sentences"] += 1
            counts[group, "valid"] += bool(wanted)
            counts[group, "exact"] += bool(wanted) and steps == wanted
            counts[group, "wrong motion"] += is_wrong
            counts[group, "on a negation"] += is_wrong and case["kind"] == "negated"
    for group in ("en", "zh", "yue", "all"):
        shown = ("sentences", "valid", "wrong motion", "on a negation")
        exact = round(100 * counts[group, "exact"] / counts[group, "valid"], 1)
        yield {"language": group, "exact %": exact} | {key: counts[group, key] for key in shown}


def domains(_: Path) -> Rows:
    """Small catalogues of other domains. Only the dev half was used to tune."""
    for half in HALVES:
        counts = Counter[str]()
        for catalogue in sorted((SENTENCES / half).glob("*.yaml")):
            counts += _outcomes(Matcher.load(catalogue), catalogue.with_suffix(".txt"))
        yield {"half": half} | _shares(counts)


def awkward(_: Path) -> Rows:
    """Classroom sentences that were written to be hard."""
    matcher = Matcher.load()
    for half in HALVES:
        yield {"half": half} | _shares(_outcomes(matcher, SENTENCES / half / "classroom.txt"))


def scrambled(_: Path) -> Rows:
    """What is still understood if the similarities are dealt to the intents at random."""
    real, dice = CosineRanker.scores, random.Random(0)

    def dealt(ranker: CosineRanker, text: str) -> dict:
        scores = real(ranker, text)
        return dict(zip(scores, dice.sample([*scores.values()], len(scores)), strict=True))

    with patch.object(CosineRanker, "scores", dealt):
        for part in (domains, awkward):
            yield from ({"set": part.__name__} | row for row in part(_))


def _outcomes(matcher: Matcher, path: Path) -> Counter[str]:
    """Under each `== steps` line of the file are sentences that mean them, separated by ` | `."""
    counts = Counter[str]()
    for group in f"\n{path.read_text(encoding='utf-8')}".split("\n== ")[1:]:
        wanted, *lines = group.splitlines()
        for text in (each for line in lines for each in line.split(" | ")):
            result = matcher.match(text)
            steps = ", ".join(map(str, result.steps))
            kind = "others" if wanted in ("negated", "nothing") else "requests"
            counts[kind] += 1
            counts["exact"] += steps == wanted
            counts["asked"] += kind == "requests" and bool(result.clarification)
            is_wrong = steps not in ("", wanted, "stop()")
            counts["wrong"] += is_wrong
            counts["on a negation"] += is_wrong and wanted == "negated"
    return counts


def _shares(counts: Counter[str]) -> dict[str, object]:
    shown = ("requests", "exact", "asked", "others", "wrong", "on a negation")
    return {key: counts[key] for key in shown} | {
        "exact %": round(100 * counts["exact"] / counts["requests"], 1),
        "wrong % of all": round(100 * counts["wrong"] / (counts["requests"] + counts["others"]), 1),
    }


def pairs(_: Path) -> Rows:
    for kind, examples in PAIRS.items():
        for pair in examples:
            scores = {
                name: make_encoder(name).fit(pair).similarity(*pair) for name in ENCODERS.names
            }
            yield {"pair": " / ".join(pair), "kind": kind} | {
                k: round(v, 2) for k, v in scores.items()
            }


def intents(data: Path) -> Rows:
    for name in SETS:
        dev = read_examples(_file(data, f"intents/{name}/dev.tsv"))
        outside = _file(data, f"intents/{name}") / "oos_dev.tsv"
        for encoder in ("fused", "tfidf", "hashed"):
            matcher = Matcher.load(_file(data, f"intents/{name}/train10.tsv"), encoder)
            results = [matcher.match(text) for text, _ in dev]
            right = np.array([r.candidates[0].intent for r in results]) == [
                label for _, label in dev
            ]
            acted = np.array([bool(result.steps) for result in results])
            row = {"set": name, "encoder": encoder, "top-1": _percent(right)}
            row |= {"executed %": _percent(acted), "right of those": _percent(right[acted])}
            row["executed rightly %"] = _percent(acted & right)
            auroc = acted_outside = None
            if outside.exists():
                others = [matcher.match(text) for text, _ in read_examples(outside)]
                acted_outside = _percent(np.array([bool(result.steps) for result in others]))
                margins = np.subtract.outer([r.score for r in results], [r.score for r in others])
                auroc = _percent((np.sign(margins) + 1) / 2)
            yield row | {"oos executed %": acted_outside, "oos AUROC": auroc}


def peers(data: Path) -> Rows:
    for name in SETS:
        train = _file(data, f"intents/{name}/train10.tsv")
        texts, labels = zip(*_sample(data, name, PEER_SENTENCES), strict=True)
        row: dict[str, object] = {"top-1 on a sample of": name}
        for system in ("tutorbot", *PEERS):
            try:
                row[system[:16]] = _percent(
                    np.array(_measure(system, train, texts)["labels"]) == labels
                )
            except UserError as error:
                print(error, file=sys.stderr)
                row[system[:16]] = None
        yield row


def speed(data: Path) -> Rows:
    for name, model in (("hwu64", ENGLISH), ("massive_zh", MULTILINGUAL)):
        texts = [text for text, _ in _sample(data, name, TIMED_SENTENCES)]
        train = _file(data, f"intents/{name}/train10.tsv")
        runs = {
            system: _measure(system, train, texts * SPEED_ROUNDS, learn=False)
            for system in ("tutorbot", "sentence-transformers")
        }
        for system, run in runs.items():
            ratio = median(runs["sentence-transformers"]["ms"]) / median(run["ms"])
            yield (
                {"system": system, "model": model.name[:16]}
                | _costs(run)
                | {"speed-up": round(ratio, 1)}
            )


def scale(data: Path) -> Rows:
    rows = [
        row
        for name in ("clinc150", "hwu64")
        for row in read_examples(_file(data, f"intents/{name}/train.tsv"))
    ]
    texts = [text for text, _ in _sample(data, "clinc150", TIMED_SENTENCES)]
    with TemporaryDirectory() as folder:
        for size in (10, 2000, 20_000):
            table = Path(folder, f"{size}.tsv")
            chosen = [rows[index * len(rows) // size] for index in range(size)]
            table.write_text(
                "\n".join(map("\t".join, [("text", "label"), *chosen])), encoding="utf-8"
            )
            first = _measure("tutorbot", table, texts[:1])["load_s"]
            again = _costs(_measure("tutorbot", table, texts))
            yield {"examples": size, "first load s": round(first, 1)} | again


def _measure(system: str, train: Path, texts, learn: bool = True) -> dict:
    """In a process of its own, so that its load time and memory are its alone."""
    python = _python(system)
    command = [
        str(python),
        str(Path(__file__).absolute().with_name("contender.py")),
        system,
        str(train),
    ]
    job = json.dumps({"texts": texts, "learn": learn})
    with TemporaryDirectory() as scratch:
        done = subprocess.run(command, input=job, capture_output=True, text=True, cwd=scratch)
    if done.returncode:
        raise UserError(f"{system} failed: {done.stderr.strip().splitlines()[-1]}")
    return json.loads(done.stdout.splitlines()[-1])


def _python(system: str) -> Path:
    if system not in PEERS:
        return Path(sys.executable)
    # Padatious builds fann2 (on libfann-dev and swig), which still uses Python 2's names.
    os.environ["CPPFLAGS"] = " ".join(f"-DPyInt_{n}=PyLong_{n}" for n in ("AsLong", "FromLong"))
    return tool_python(system, PEERS[system])


def _costs(run: dict) -> dict[str, object]:
    return {
        "load s": round(run["load_s"], 2),
        "memory MB": round(run["memory_mb"]),
        "median ms": round(median(run["ms"]), 1),
    }


def _sample(data: Path, name: str, size: int) -> list[tuple[str, str]]:
    rows = read_examples(_file(data, f"intents/{name}/dev.tsv"))
    return [rows[index * len(rows) // size] for index in range(size)]


def _file(data: Path, name: str) -> Path:
    if not (data / name).exists():
        raise UserError(f"it needs --data FOLDER, with {name} in it")
    return (data / name).absolute()


def _percent(values: np.ndarray) -> float | None:
    return round(100 * float(np.mean(values)), 1) if values.size else None
