"""Reads the public benchmark sets, and cuts the splits that they lack."""

import gzip
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE, Entity, Example
from faqdesk_models.text.normalize import question_key

LANGUAGES = {"massive_vi": "vi", "massive_ko": "ko", "massive_zh": "zh", "parakqc": "ko"}
LANGUAGES["xsid_kk"] = "kk"
VENUES = "dstc9_tourism"
UNANSWERABLE_TOPICS = {"cooking", "news", "social", "takeaway", "transport", "weather"}


@dataclass(frozen=True)
class Split:
    language: str
    train: list[Example]
    test: list[Example]
    answers: Mapping[str, str] = field(default_factory=dict)  # by label; most sets have none


def read_examples(data: Path, name: str, part: str) -> list[Example]:
    return [_example(row) for row in _rows(data, name, part)]


def load(data: Path, spec: str, part: str = "test") -> Split:
    """Load `name[:variant...]`. The variants are 10shot, 1shot, open and closed.

    `open` leaves six of MASSIVE's topics out of training, which makes them unanswerable.
    `closed` leaves out the training examples of questions to refuse.
    """
    name, *variants = spec.split(":")
    few = {"10shot", "1shot"} & set(variants)
    train = read_examples(data, name, "train_10shot" if few else "train")
    test = read_examples(data, name, part)
    if "1shot" in variants:
        train = [group[0] for group in by_label(train).values()]
    if "open" in variants:
        train = [example for example in train if example.topic not in UNANSWERABLE_TOPICS]
    if "closed" in variants:
        train = [example for example in train if example.label != OUT_OF_SCOPE]
    return make_split(name, train, test)


def load_venues(data: Path, count: int) -> list[Split]:
    """Give a bot for each of some seeded DSTC9 venues, with its real answers."""
    tests = _by_venue(read_examples(data, VENUES, "test"))
    answers = {_example(row): row["answer"] for row in _rows(data, VENUES, "faqs")}
    faqs = _by_venue(answers)
    return [
        replace(
            make_split(VENUES, faqs[venue], tests[venue]),
            answers={example.label: answers[example] for example in faqs[venue]},
        )
        for venue in random.Random(0).sample(sorted(tests), count)
    ]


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


def faq_label(name: str) -> str:
    return f"{FAQ_INTENT}/{re.sub(r'[^A-Za-z0-9_]', '_', name)}"


def _by_venue(examples: Iterable[Example]) -> dict[str, list[Example]]:
    groups = defaultdict(list)
    for example in examples:
        groups[example.label.rpartition("_")[0]].append(example)
    return groups


def _rows(data: Path, name: str, part: str) -> list[dict]:
    with gzip.open(data / name / f"{part}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _example(row: dict) -> Example:
    label = row.get("label") and faq_label(row["label"])
    entities = tuple(Entity(e["start"], e["end"], e["entity"]) for e in row.get("entities", ()))
    return Example(row["text"], label or OUT_OF_SCOPE, row.get("topic"), entities)
