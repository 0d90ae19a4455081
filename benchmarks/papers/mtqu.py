"""Scores `mtqu` and the Kazakh analyser, and repeats the paper's tables 4 and 6.

python -m benchmarks.papers.mtqu DATA [stems|xsid|tasks|features|kaznerd...]
"""

import gzip
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import click

from benchmarks import datasets
from benchmarks.papers import trials
from faqdesk_models.inference.inputs import UNIT_INPUTS
from faqdesk_models.inference.linguistic import Features, linguistic_features
from faqdesk_models.text.kazakh import analyse
from faqdesk_models.text.units import Unit

# The paper's table 5
FEATURE_GROUPS = {"word-level": Features._fields[:6], "sentence-level": Features._fields[6:]}


def stems(data: Path, dev: bool) -> None:
    with gzip.open(data / "kazakh_lemmas" / "test.jsonl.gz", "rt", encoding="utf-8") as lines:
        nouns = [row for row in map(json.loads, lines) if row["pos"] == "NOUN"]
    pairs = [(row["text"].lower(), row["lemma"].lower()) for row in nouns]
    shares = {
        "right": mean(analyse(word).stem == lemma for word, lemma in pairs),
        "right if left whole": mean(word == lemma for word, lemma in pairs),
    }
    trials.report(f"stems of {len(pairs)} nouns", shares)


def xsid(data: Path, dev: bool) -> None:
    trials.report("xsid_kk", trials.trial(trials.load(data, "xsid_kk", dev), architecture="mtqu"))


def tasks(data: Path, dev: bool) -> None:
    split = trials.load(data, "xsid_kk", dev)
    shares = trials.trial(trials.faqs_only(split), architecture="mtqu")
    trials.report("intents alone", {"top1": shares["top1"]})
    shares = trials.trial(split, architecture="mtqu", faq_weight=0)
    trials.report("entities alone", {"entity F1": shares["entity F1"]})


def features(data: Path, dev: bool) -> None:
    split = trials.load(data, "xsid_kk", dev)
    for group, names in FEATURE_GROUPS.items():

        def read(units: Sequence[Unit], language: str, names: Sequence[str] = names) -> list:
            absent = dict.fromkeys(names, 0)
            return [one._replace(**absent) for one in linguistic_features(units, language)]

        with patch.dict(UNIT_INPUTS["mtqu"], features=(read, len(Features._fields))):
            trials.report(f"without {group} features", trials.trial(split, architecture="mtqu"))


def kaznerd(data: Path, dev: bool) -> None:
    """The set has entities only, so all its sentences stand under one intent."""
    train, test = (datasets.read_examples(data, "kaznerd", part) for part in ("train", "test"))
    train, test = (train[1000:], train[:1000]) if dev else (train, test)
    split = datasets.Split("kk", [replace(e, label="news") for e in train], test)
    shares = trials.trial(split, architecture="mtqu", epochs=2)
    trials.report("kaznerd", {"entity F1": shares["entity F1"]})


PARTS = {part.__name__: part for part in (stems, xsid, tasks, features, kaznerd)}


@click.command()
@trials.data_argument
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@trials.dev_option
def main(data: Path, parts: tuple[str, ...], dev: bool) -> None:
    """Print a line of JSON for each trial."""
    for name in parts or PARTS:
        PARTS[name](data, dev)


if __name__ == "__main__":
    main()
