"""Reads the public benchmark sets, and cuts the splits that they lack."""

import gzip
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE, Entity, Example
from faqdesk_models.text.normalize import question_key

LANGUAGES = {"massive_vi": "vi", "massive_ko": "ko", "massive_zh": "zh", "parakqc": "ko"}
LANGUAGES["xsid_kk"] = "kk"
UNANSWERABLE_TOPICS = {"cooking", "news", "social", "takeaway", "transport", "weather"}


@dataclass(frozen=True)
class Split:
    language: str
    train: list[Example]
    test: list[Example]


def read_examples(data: Path, name: str, part: str) -> list[Example]:
    with gzip.open(data / name / f"{part}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [_example(json.loads(line)) for line in lines]


def load(data: Path, spec: str, part: str = "test") -> Split:
    """Load `name[:variant...]`. The variants are 10shot, 1shot and open.

    `open` leaves six of MASSIVE's topics out of training, which makes them unanswerable.
    """
    name, *variants = spec.split(":")
    few = {"10shot", "1shot"} & set(variants)
    train = read_examples(data, name, "train_10shot" if few else "train")
    test = read_examples(data, name, part)
    if "1shot" in variants:
        train = [group[0] for group in by_label(train).values()]
    if "open" in variants:
        train = [example for example in train if example.topic not in UNANSWERABLE_TOPICS]
    return make_split(name, train, test)


def make_split(name: str, train: list[Example], test: list[Example]) -> Split:
    """A test question whose FAQ was not trained on becomes one to refuse."""
    known = {example.label for example in train}
    test = [e if e.label in known else replace(e, label=OUT_OF_SCOPE) for e in test]
    # faqdesk rejects garbled text, and one question under two labels: the first of those stays.
    first: dict[str, Example] = {}
    for example in train:
        if "\ufffd" not in example.text:
            first.setdefault(question_key(example.text), example)
    return Split(LANGUAGES.get(name, "en"), list(first.values()), test)


def by_label(examples: Iterable[Example]) -> dict[str, list[Example]]:
    groups = defaultdict(list)
    for example in examples:
        groups[example.label].append(example)
    return groups


def sample(examples: list[Example], most: int, seed: int = 0) -> list[Example]:
    return random.Random(seed).sample(examples, min(most, len(examples)))


def _example(row: dict) -> Example:
    label = row.get("label") and f"{FAQ_INTENT}/{re.sub(r'[^A-Za-z0-9_]', '_', row['label'])}"
    entities = tuple(Entity(e["start"], e["end"], e["entity"]) for e in row.get("entities", ()))
    return Example(row["text"], label or OUT_OF_SCOPE, row.get("topic"), entities)
