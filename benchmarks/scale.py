"""Trains a bot of MaQA's size, then changes it, each time through `rasa train`.

python -m benchmarks.scale DATA
"""

import itertools
from dataclasses import replace
from pathlib import Path

import click

from benchmarks import datasets, projects
from benchmarks.accuracy import project_folder, runs_option, score
from faqdesk_models.corpus import OUT_OF_SCOPE, Example

FAQS, QUESTIONS, ADDED_FAQS = 1526, 45_641, 5
PLANS = [
    *("basic", "student", "family", "business", "gold", "travel"),
    *("prepaid", "senior", "online", "partner", "trial"),
]


def with_plans(examples: list[Example]) -> list[list[Example]]:
    """No public set is this large, so each of CLINC's intents becomes one FAQ for each plan."""
    intents = datasets.by_label(e for e in examples if e.label != OUT_OF_SCOPE)
    return [
        [replace(e, text=f"{e.text}, {plan} plan", label=f"{label}_{plan}") for e in intents[label]]
        for plan, label in itertools.product(PLANS, sorted(intents))
    ]


def first_questions(faqs: list[list[Example]], count: int) -> list[Example]:
    """Take the same number from each FAQ, give or take one."""
    in_turns = (one for turn in itertools.zip_longest(*faqs) for one in turn if one)
    return list(itertools.islice(in_turns, count))


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@runs_option
def main(data: Path, runs: Path) -> None:
    clinc, folder = datasets.load(data, "clinc150"), project_folder(runs, "scale")
    faqs = with_plans(clinc.train)
    split = datasets.Split("en", first_questions(faqs[:FAQS], QUESTIONS), [])
    projects.write_bot(split, folder)
    sheet = next((folder / "data").glob("*.csv"))
    click.echo(f"first training: {projects.rasa_train(folder)}")
    click.echo(f"archive: {next((folder / 'models').iterdir()).stat().st_size / 1e6:.0f} MB")

    sheet.write_bytes(sheet.read_bytes().replace(b",#0\r", b",Edited\r"))
    click.echo(f"after editing an answer: {projects.rasa_train(folder)}")

    added = first_questions(faqs[FAQS : FAQS + ADDED_FAQS], 30 * ADDED_FAQS)
    projects.write_sheet(replace(split, train=split.train + added), sheet)
    click.echo(f"after adding {ADDED_FAQS} FAQs: {projects.rasa_train(folder)}")

    test = first_questions(with_plans(clinc.test)[: FAQS + ADDED_FAQS], FAQS + ADDED_FAQS)
    click.echo(score(test, projects.parse_all(projects.load_agent(folder), [e.text for e in test])))


if __name__ == "__main__":
    main()
