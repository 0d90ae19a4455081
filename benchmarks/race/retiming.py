"""Times a set's Rasa bots in one process, where they take turns and so meet the same machine."""

import json
import os
import random
import time
from pathlib import Path

from benchmarks import projects
from benchmarks.race.results import Result, Run
from benchmarks.race.running import TIMED_QUESTIONS
from benchmarks.race.scoring import WARM_UP, latency
from benchmarks.race.systems import SYSTEMS
from benchmarks.race.workers import rasa_bot
from benchmarks.race.workers.protocol import JOB, MODELS, timed
from faqdesk_models.errors import DataError


def retime(name: str, runs: Path, on_all_cores: bool) -> list[Result]:
    """Replace the parse times in the set's results, or add the wait on all cores."""
    in_rasa = [Run(name, key, 0) for key, system in SYSTEMS.items() if system.worker == "rasa_bot"]
    bots = {run: run.folder(runs) / "0" for run in in_rasa if run.file(runs).exists()}
    bots = {run: folder for run, folder in bots.items() if (folder / MODELS).is_dir()}
    if not bots:
        raise DataError(f"{runs} has no Rasa bot trained on {name} with seed 0. Use `run` first.")
    os.environ.update(projects.ENVIRONMENT)
    for limit in projects.ONE_THREAD if on_all_cores else ():
        del os.environ[limit]
    clock = time.perf_counter if on_all_cores else time.process_time
    asks = {run: rasa_bot.load(folder / MODELS) for run, folder in bots.items()}
    questions = json.loads((next(iter(bots.values())) / JOB).read_bytes())["questions"]
    texts = random.Random(0).sample(questions, min(TIMED_QUESTIONS, len(questions)))

    times: dict[Run, list[float]] = {run: [] for run in bots}
    for start in range(0, len(texts), WARM_UP):
        for run, ask in asks.items():
            turn = texts[start : start + WARM_UP]
            times[run] += [timed(ask, text, clock).milliseconds for text in turn]
    results = [Result.load(run.file(runs)) for run in bots]
    for result in results:
        figures = latency(times[result.run])
        result.measures |= {"wait_ms": figures["parse_ms"]} if on_all_cores else figures
        result.save(runs)
    return results
