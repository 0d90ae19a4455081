"""How the benchmark and a worker talk: by JSON files in each bot's folder.

It imports only the standard library, as SetFit's worker has an environment of its own.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from pathlib import Path

JOB, REPLIES = "job.json", "replies.json"
REPORT = "report.json"  # in the folder above the bots'
MODELS = Path("models")
OUT_OF_SCOPE = "out_of_scope"
# Rasa's default FallbackClassifier. The peers that have no rule for refusing get this one.
THRESHOLD, AMBIGUITY = 0.3, 0.1


@dataclass
class Job:
    texts: list[str]
    labels: list[str]
    questions: list[str]
    encoder: str
    seed: int
    shortened: bool


@dataclass
class Reply:
    """`best` is the likeliest FAQ, also where it is not answered. FAQs go by their ids."""

    best: str
    answered: bool
    suggested: list[str] = field(default_factory=list)
    entities: list[tuple[int, int, str]] = field(default_factory=list)
    milliseconds: float = 0.0


Ask = Callable[[str], Reply]


def faq_id(label: str) -> str:
    return label.rpartition("/")[2]


def by_rasas_rule(chances: dict[str, float]) -> Reply:
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    first, second = chances[ranked[0]], chances[ranked[1]]
    answered = ranked[0] != OUT_OF_SCOPE and first >= THRESHOLD and first - second >= AMBIGUITY
    return Reply(next(name for name in ranked if name != OUT_OF_SCOPE), answered)


def seconds_left(step_ends: Sequence[float], all_steps: int) -> float:
    """Extrapolate from the CPU time at each step's end. The first step only warms up."""
    pace = statistics.mean(later - earlier for earlier, later in pairwise(step_ends))
    return pace * max(0, all_steps - len(step_ends))


def timed(ask: Ask, text: str, clock: Callable[[], float] = time.process_time) -> Reply:
    started = clock()
    reply = ask(text)
    reply.milliseconds = 1000 * (clock() - started)
    return reply


def work(train: Callable[[Job], float] | None, load: Callable[[], Ask]) -> None:
    """Run `train|ask FOLDER...`. `train` gives the CPU seconds that a shortened job skipped."""
    stage, *folders = sys.argv[1:]
    skipped = 0.0
    for folder in folders:
        os.chdir(folder)
        job = Job(**json.loads(Path(JOB).read_bytes()))
        if train and stage == "train":
            skipped += train(job)
        else:
            ask = load()
            replies = [asdict(timed(ask, text)) for text in job.questions]
            Path(REPLIES).write_text(json.dumps(replies))
    report = {"skipped_seconds": skipped, "resident_mb": resident_mb(os.getpid())}
    Path("..", REPORT).write_text(json.dumps(report))


def resident_mb(pid: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024
