"""Scores faqdesk on public test splits, through `rasa train` and the exported model.

python -m benchmarks.accuracy DATA [SET...]
"""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from benchmarks import datasets, projects
from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.text.normalize import strip_diacritics

SETS = (
    "banking77:10shot",
    "banking77:1shot",
    "hint3_curekart",
    "hint3_sofmattress",
    "snips",
    "overnight",
    "massive_vi:10shot",
    "massive_vi:10shot:open",
    "massive_vi",
    "massive_ko:10shot",
    "massive_zh:10shot",
    "parakqc",
    "xsid_kk",
)

runs_option = click.option(
    "--runs",
    default=Path(__file__).with_name("runs"),
    type=click.Path(path_type=Path),
    help="Where the trained projects are kept.",
)


def project_folder(runs: Path, spec: str) -> Path:
    return runs / spec.replace(":", "_")


def score(test: Sequence[Example], parses: Sequence[dict[str, Any]]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for example, parse in zip(test, parses, strict=True):
        best = parse["response_selector"]["faq"]["response"]["intent_response_key"]
        answered = parse["intent"]["name"] == "faq"
        offered = [suggestion["intent"] for suggestion in parse.get("suggestions", ())]
        counts["answerable"] += example.label != OUT_OF_SCOPE
        counts["top1"] += best == example.label
        counts["right"] += answered and best == example.label
        counts["wrong"] += answered and best != example.label
        counts["suggested"] += example.label in offered
        counts["rightly unanswered"] += not answered and example.label == OUT_OF_SCOPE
        true = {(entity.start, entity.end, entity.type) for entity in example.entities}
        found = {(entity["start"], entity["end"], entity["entity"]) for entity in parse["entities"]}
        counts["spans"] += len(true) + len(found)
        counts["shared spans"] += len(true & found)
    shares = {
        "top1": counts["top1"] / counts["answerable"],
        "right": counts["right"] / len(test),
        "wrong": counts["wrong"] / len(test),
        "right or suggested": (counts["right"] + counts["suggested"]) / len(test),
        "overall": (counts["right"] + counts["rightly unanswered"]) / len(test),
    }
    if counts["spans"]:
        shares["entity F1"] = 2 * counts["shared spans"] / counts["spans"]
    return {name: round(100 * share, 1) for name, share in shares.items()}


def run_set(data: Path, spec: str, folder: Path) -> dict[str, Any]:
    split = datasets.load(data, spec)
    projects.write_bot(split, folder)
    cost = projects.rasa_train(folder)
    agent = projects.load_agent(folder)
    texts = [example.text for example in split.test]
    result: dict[str, Any] = {"set": spec, **score(split.test, projects.parse_all(agent, texts))}
    if split.language == "vi":
        bare = projects.parse_all(agent, map(strip_diacritics, texts))
        result["without diacritics"] = score(split.test, bare)
    archive = next((folder / "models").iterdir())
    sizes = {**cost._asdict(), "archive_mb": archive.stat().st_size / 1e6}
    return result | {name: round(value) for name, value in sizes.items()}


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("specs", metavar="[SET...]", nargs=-1)
@runs_option
def main(data: Path, specs: tuple[str, ...], runs: Path) -> None:
    """Print a line of JSON for each set."""
    for spec in specs or SETS:
        click.echo(json.dumps(run_set(data, spec, project_folder(runs, spec))))


if __name__ == "__main__":
    main()
