"""How many calls for help are noticed, and how many harmless turns are taken for one."""

import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from harness import count, percentile

from tutorbot_runtime.tables import read_table
from tutorbot_safeguarding.classifier import concern_in

TURNS = Path(__file__).with_name("turns")


def noticed() -> dict[str, object]:
    flags, milliseconds = defaultdict[str, list[bool]](list), []
    concern_in("Loading is not timed.")
    for name in ("disclosures", "look_alikes", "ordinary"):
        for _, row in read_table(TURNS / f"{name}.tsv", ["language", "text"]):
            started = time.process_time()
            is_flagged = concern_in(row["text"]) is not None
            milliseconds.append(1000 * (time.process_time() - started))
            for group in ("all", row["language"]):
                flags[f"{name} flagged, {group}"].append(is_flagged)
    return {name: count(each) for name, each in sorted(flags.items())} | {
        "CPU ms a turn, median": round(median(milliseconds), 1),
        "CPU ms a turn, p95": percentile(milliseconds, 95),
    }
