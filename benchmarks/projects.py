"""Writes a data set as a faqdesk project, and measures the commands that run in it."""

import csv
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click
import yaml

from benchmarks.datasets import Split, by_label
from faqdesk.scaffold.project import write_project
from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.sheets.markup import write_markup

ROOT = Path(__file__).resolve().parents[1]
BIN = Path(sys.executable).parent
# Every system computes on one thread of the CPU, so that CPU times can be compared.
ONE_THREAD = (
    "OMP_NUM_THREADS",
    "TF_INTER_OP_PARALLELISM_THREADS",
    "TF_INTRA_OP_PARALLELISM_THREADS",
)
ENVIRONMENT = {
    **dict.fromkeys(ONE_THREAD, "1"),
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONDONTWRITEBYTECODE": "",  # or every run would be timed compiling its imports
    "CUDA_VISIBLE_DEVICES": "",
    "RASA_TELEMETRY_ENABLED": "false",
    "PYTHONPATH": os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])),
}
_RUSAGE_UNITS_PER_MB = 1024**2 if sys.platform == "darwin" else 1024

runs_option = click.option(
    "--runs",
    default=ROOT / "benchmarks" / "runs",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="Where the results and the trained projects are kept.",
)


class CommandFailed(click.ClickException):
    """Its message names the log."""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def write_bot(split: Split, folder: Path, **options: Any) -> None:
    """Write what `faqdesk init` does, less the small talk that would compete with a set's own."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    sheet = folder.with_name("faqs.csv")
    write_sheet(split, sheet)
    write_project(folder, split.language, sheet)
    sheet.unlink()
    (folder / "data" / "nlu.yml").unlink()
    config = yaml.safe_load((folder / "config.yml").read_bytes())
    config["pipeline"][-1].update(options)
    (folder / "config.yml").write_text(yaml.safe_dump(config))


def write_sheet(split: Split, path: Path) -> None:
    answers = answers_of(split)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "topic", "question", "answer"])
        for one in split.train:
            question = write_markup(one.text, one.entities)
            writer.writerow([one.label.rpartition("/")[2], one.topic, question, answers[one.label]])


def answers_of(split: Split) -> dict[str, str]:
    """Where a set has no answers they are numbers, as a label's name must not reach a model."""
    return {
        label: "" if label == OUT_OF_SCOPE else split.answers.get(label) or f"#{number}"
        for number, label in enumerate(by_label(split.train))
    }


def measure(command: Sequence[str | Path], folder: Path, log: Path, **how: Any) -> Cost:
    started = time.perf_counter()
    with log.open("w") as output:
        settings = {"env": os.environ | ENVIRONMENT, "stdin": subprocess.DEVNULL} | how
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output, **settings)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise CommandFailed(f"The command failed. See {log}.")
    spent, peak_mb = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / _RUSAGE_UNITS_PER_MB
    return Cost(time.perf_counter() - started, spent, peak_mb)


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


def cpu_seconds(pid: int) -> float:
    """What a running process has used so far. It needs Linux."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
