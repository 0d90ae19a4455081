"""Writes a data set as a Rasa project, trains it with `rasa train`, and loads it."""

import asyncio
import csv
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.datasets import Split
from faqdesk.scaffold.project import write_project
from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.sheets.markup import write_markup

os.environ["RASA_TELEMETRY_ENABLED"] = "false"


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def write_bot(split: Split, folder: Path) -> None:
    """Write what `faqdesk init` does, less the small talk that would compete with a set's own."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    sheet = folder.with_suffix(".csv")
    write_sheet(split, sheet)
    write_project(folder, split.language, sheet)
    sheet.unlink()
    (folder / "data" / "nlu.yml").unlink()


def write_sheet(split: Split, path: Path) -> None:
    numbers: dict[str, int] = {}
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "topic", "question", "answer"])
        for example in split.train:
            # The sets have no answers, and a label's name must not reach the model through one.
            number = numbers.setdefault(example.label, len(numbers))
            answer = "" if example.label == OUT_OF_SCOPE else f"#{number}"
            question = write_markup(example.text, example.entities)
            writer.writerow([example.label.rpartition("/")[2], example.topic, question, answer])


def rasa_train(folder: Path, *arguments: str) -> Cost:
    command = [str(Path(sys.executable).with_name("rasa")), "train", *arguments]
    started = time.perf_counter()
    with (folder / "train.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`rasa train` failed. See {folder / 'train.log'}.")
    seconds = time.perf_counter() - started
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def load_agent(folder: Path) -> Any:
    from rasa.core.agent import Agent
    from rasa.utils.log_utils import configure_structlog

    configure_structlog()
    return Agent.load(folder / "models")


def parse_all(agent: Any, texts: Iterable[str]) -> list[dict[str, Any]]:
    async def run() -> list[dict[str, Any]]:
        return [await agent.parse_message(text) for text in texts]

    return asyncio.run(run())
