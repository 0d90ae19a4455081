"""The sets that the systems run on. A set is one bot, or several whose replies are pooled."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from benchmarks import datasets
from benchmarks.datasets import Split
from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus, Example
from faqdesk_models.errors import DataError
from faqdesk_models.evaluation.cross_validation import split
from faqdesk_models.sheets.ids import written_id
from faqdesk_models.sheets.project_data import read_project_data
from faqdesk_models.text.languages import base_language

SETS = (
    "banking77",
    "banking77:10shot",
    "banking77:1shot",
    "clinc150",
    "clinc150:closed",
    "clinc150:10shot",
    "hint3_sofmattress",
    "hint3_curekart",
    "overnight",
    "parakqc",
    datasets.VENUES,
    "massive_vi:10shot",
    "massive_vi:10shot:open",
    "massive_en",
    "massive_vi",
    "massive_ko",
    "massive_zh",
    "xsid_kk",
    "snips",
)
QUICK_SET = "hint3_sofmattress"
VENUE_COUNT = 30
HELD_OUT_ONE_IN = 5


def load_set(data: Path, name: str) -> list[Split]:
    try:
        if name == datasets.VENUES:
            return datasets.load_venues(data, VENUE_COUNT)
        return [datasets.load(data, name)]
    except FileNotFoundError as error:
        raise DataError(
            f"The set {name} needs {error.filename}, which is missing. "
            "docs/benchmarks.md tells where each set comes from."
        ) from error


def load_project(folder: Path) -> Split:
    """Hold out a fifth of a Rasa project's examples. Every intent becomes an FAQ."""
    config = folder / "config.yml"
    if not config.is_file():
        raise DataError(f"{folder} has no config.yml. Name the folder of a Rasa project.")
    found = read_project_data([folder / "data"], None)
    found.problems.raise_errors()
    if not found.questions:
        raise DataError(f"{folder / 'data'} has no NLU examples and no sheet.")
    examples = _as_faqs([example for example, _ in found.questions])
    kept, tested = next(split(Corpus(examples), HELD_OUT_ONE_IN, seed=0))
    return replace(
        datasets.make_split(folder.name, list(kept.examples), tested),
        language=base_language(yaml.safe_load(config.read_bytes()).get("language")),
        answers={_as_faq(faq.label): faq.answer for faq in found.faqs},
    )


def _as_faqs(examples: Sequence[Example]) -> list[Example]:
    return [replace(example, label=_as_faq(example.label)) for example in examples]


def _as_faq(label: str) -> str:
    if label in (OUT_OF_SCOPE, "nlu_fallback"):
        return OUT_OF_SCOPE
    return f"faq/{written_id(label.replace('/', '_'))}"
