"""Trains and asks one system on one set."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from benchmarks import datasets, projects
from benchmarks.datasets import Split
from benchmarks.race.results import Result, Run
from benchmarks.race.scoring import WARM_UP, latency, score
from benchmarks.race.systems import SYSTEMS, System
from benchmarks.race.workers.protocol import JOB, MODELS, REPLIES, REPORT, Job, Reply, faq_id
from faqdesk_models.options import Options
from faqdesk_models.text.normalize import strip_diacritics

TIMED_QUESTIONS = WARM_UP + 500


def perform(run: Run, bots: Sequence[Split], runs: Path, shortened: bool) -> Result:
    system, home = SYSTEMS[run.system], run.folder(runs)
    if shortened:
        bots = [replace(bot, test=datasets.sample(bot.test, TIMED_QUESTIONS)) for bot in bots]
    folders = [home / str(number) for number in range(len(bots))]
    shutil.rmtree(home, ignore_errors=True)
    for bot, folder in zip(bots, folders, strict=True):
        _prepare(system, bot, folder, run.seed, shortened)

    cost, trained = _work(system.python, system.worker, "train", folders)
    # Seeds differ in accuracy, not in speed, so the later ones are spared Rasa's start-up.
    without_rasa = system.is_ours and run.seed > 0
    _, asked = _work(system.python, "archive" if without_rasa else system.worker, "ask", folders)
    replies, bare = _read_replies(bots, folders)

    result = Result(run, {}, shortened)
    if not shortened:
        test = [example for bot in bots for example in bot.test]
        result.measures = score(test, replies)
        result.without_diacritics = score(test, bare) if bare else {}
    if not system.finds_entities:
        for measures in (result.measures, result.without_diacritics):
            measures.pop("entity_f1", None)
    result.measures |= {
        "training_s": (cost.cpu_seconds + trained["skipped_seconds"]) / len(bots),
        "training_mb": cost.peak_mb,
        "archive_mb": sum(projects.megabytes(folder / MODELS) for folder in folders) / len(bots),
    }
    if not without_rasa:
        result.measures |= latency([reply.milliseconds for reply in replies])
    if not without_rasa and len(bots) == 1:
        result.measures["serving_mb"] = asked["resident_mb"]

    for folder in folders:
        # Only the first seed's model is timed again, and none is trained again.
        for spent in (".rasa", MODELS) if run.seed or len(bots) > 1 else (".rasa",):
            shutil.rmtree(folder / spent, ignore_errors=True)
    return result


def _prepare(system: System, bot: Split, folder: Path, seed: int, shortened: bool) -> None:
    folder.mkdir(parents=True)
    if system.write_project:
        system.write_project(bot, folder, seed, shortened)
    questions = [example.text for example in bot.test]
    if bot.language == "vi" and not shortened:
        questions += [strip_diacritics(text) for text in questions]
    job = Job(
        texts=[example.text for example in bot.train],
        labels=[faq_id(example.label) for example in bot.train],
        questions=questions,
        encoder=Options().encoder_for(bot.language),
        seed=seed,
        shortened=shortened,
    )
    (folder / JOB).write_text(json.dumps(asdict(job)))


def _work(
    python: Path, worker: str, stage: str, folders: Sequence[Path]
) -> tuple[projects.Cost, dict[str, float]]:
    home = folders[0].parent
    command = [python, "-m", f"benchmarks.race.workers.{worker}", stage, *folders]
    cost = projects.measure(command, home, home / f"{stage}.log")
    return cost, json.loads((home / REPORT).read_bytes())


def _read_replies(
    bots: Sequence[Split], folders: Sequence[Path]
) -> tuple[list[Reply], list[Reply]]:
    """Give the replies to the questions as written, and to those without diacritics."""
    written, bare = [], []
    for bot, folder in zip(bots, folders, strict=True):
        replies = [Reply(**reply) for reply in json.loads((folder / REPLIES).read_bytes())]
        written += replies[: len(bot.test)]
        bare += replies[len(bot.test) :]
    return written, bare
