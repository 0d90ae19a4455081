"""Trains an architecture without Rasa, and scores its export."""

import json
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from benchmarks import datasets
from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.prediction import Outcome, Prediction
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.train import train_model

data_argument = click.argument("data", type=click.Path(exists=True, path_type=Path))
dev_option = click.option("--dev", is_flag=True, help="Score a held-out part of the training data.")


def load(data: Path, name: str, dev: bool) -> datasets.Split:
    split = datasets.load(data, name)
    if not dev:
        return split
    shuffled = datasets.sample(split.train, len(split.train))
    held = min(1000, len(shuffled) // 4)
    return datasets.make_split(name, shuffled[held:], shuffled[:held])


def faqs_only(split: datasets.Split) -> datasets.Split:
    """Leave out the topics and entities, for a paper that has neither."""
    train, test = ([Example(e.text, e.label) for e in part] for part in (split.train, split.test))
    return replace(split, train=train, test=test)


def train(split: datasets.Split, **options: Any) -> Predictor:
    started = time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        train_model(Corpus(split.train, split.language), Options(**options), Path(folder))
        click.echo(f"Trained in {time.process_time() - started:.0f} CPU-seconds", err=True)
        return Predictor.load(folder)


def score(test: Sequence[Example], predictions: Sequence[Prediction]) -> dict[str, float]:
    """A sentence is right if its FAQ and all its entities are."""
    top1 = right = wrong = sentences = spans = shared = 0
    for example, prediction in zip(test, predictions, strict=True):
        is_right = prediction.best.name == example.label
        top1 += is_right
        right += prediction.outcome is Outcome.ANSWER and is_right
        wrong += prediction.outcome is Outcome.ANSWER and not is_right
        true, found = (
            {(e.start, e.end, e.type) for e in x.entities} for x in (example, prediction)
        )
        sentences += is_right and true == found
        spans += len(true) + len(found)
        shared += len(true & found)
    shares = {"top1": top1 / len(test), "right": right / len(test), "wrong": wrong / len(test)}
    if spans:
        shares |= {"entity F1": 2 * shared / spans, "sentences": sentences / len(test)}
    return shares


def trial(split: datasets.Split, **options: Any) -> dict[str, float]:
    return score(split.test, train(split, **options).predict([e.text for e in split.test]))


def report(name: str, shares: dict[str, float]) -> None:
    click.echo(json.dumps({"trial": name} | {k: round(100 * v, 1) for k, v in shares.items()}))
