"""Writes a set as a project with Rasa's default pipeline."""

from pathlib import Path
from typing import Any

import yaml

from benchmarks.datasets import Split, by_label
from benchmarks.projects import answers_of
from benchmarks.race.workers.protocol import AMBIGUITY, THRESHOLD, faq_id
from benchmarks.race.workers.rasa_bot import EPOCHS
from faqdesk_models.corpus import FAQ_INTENT, Example
from faqdesk_models.sheets.markup import write_markup

# The first epoch builds the graph, and the second sets the pace. Over a full run the batches grow
# from 64 to 256, and their harmonic mean gives an epoch the average number of steps.
SHORTENED = {"epochs": 2, "batch_size": 138}


def write_diet(split: Split, folder: Path, seed: int, shortened: bool) -> None:
    """Each FAQ is a plain intent, so the pipeline's ResponseSelector would have nothing to do."""
    steps = [
        _network("DIETClassifier", seed, shortened),
        {"name": "EntitySynonymMapper"},
        {"name": "FallbackClassifier", "threshold": THRESHOLD, "ambiguity_threshold": AMBIGUITY},
    ]
    _write(folder, split.language, steps, {"nlu": intents(split.train, "")})


def write_selector(split: Split, folder: Path, seed: int, shortened: bool) -> None:
    """Each FAQ is a retrieval intent, so the pipeline's DIET would have one intent to learn."""
    responses = {
        f"utter_{FAQ_INTENT}/{faq_id(label)}": [{"text": answer or "none"}]
        for label, answer in answers_of(split).items()
    }
    data = {"nlu": intents(split.train, f"{FAQ_INTENT}/"), "responses": responses}
    _write(folder, split.language, [_network("ResponseSelector", seed, shortened)], data)


def _network(name: str, seed: int, shortened: bool) -> dict[str, Any]:
    length = SHORTENED if shortened else {"epochs": EPOCHS}
    return {"name": name, **length, "constrain_similarities": True, "random_seed": seed}


def intents(examples: list[Example], prefix: str) -> list[dict[str, str]]:
    return [
        {
            "intent": prefix + faq_id(label),
            "examples": "".join(f"- {write_markup(e.text, e.entities)}\n" for e in group),
        }
        for label, group in by_label(examples).items()
    ]


def _write(folder: Path, language: str, steps: list[dict[str, Any]], data: dict[str, Any]) -> None:
    pipeline = [
        {"name": "JiebaTokenizer" if language == "zh" else "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        *steps,
    ]
    config = {"recipe": "default.v1", "assistant_id": "peer", "language": language}
    (folder / "data").mkdir()
    for name, content in (
        ("config.yml", config | {"pipeline": pipeline}),
        ("data/nlu.yml", {"version": "3.1"} | data),
    ):
        text = yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        (folder / name).write_text(text, encoding="utf-8")
