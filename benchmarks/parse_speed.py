"""Times `Agent.parse_message` beside Rasa's default DIET pipeline, on the same questions.

python -m benchmarks.parse_speed DATA [SET]
"""

import asyncio
import statistics
import time
from pathlib import Path
from typing import Any

import click
import yaml

from benchmarks import datasets, projects
from benchmarks.accuracy import project_folder, runs_option
from faqdesk_models.sheets.markup import write_markup

QUESTIONS = 500


def write_diet_project(split: datasets.Split, folder: Path) -> None:
    """Rasa's default pipeline without ResponseSelector, as every FAQ is a plain intent here."""
    characters = {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", **characters},
        # A parse takes as long after one epoch as after the default hundred.
        {"name": "DIETClassifier", "epochs": 1, "constrain_similarities": True},
        {"name": "EntitySynonymMapper"},
        {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
    ]
    intents = [
        {
            "intent": label.rpartition("/")[2],
            "examples": "".join(f"- {write_markup(e.text, e.entities)}\n" for e in examples),
        }
        for label, examples in datasets.by_label(split.train).items()
    ]
    (folder / "data").mkdir(parents=True, exist_ok=True)
    config = {"recipe": "default.v1", "language": split.language, "pipeline": pipeline}
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    (folder / "data" / "nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": intents}))


async def time_parses(agents: dict[str, Any], texts: list[str]) -> dict[str, list[float]]:
    """The bots take turns of 50 questions, so that both meet the same machine."""
    milliseconds: dict[str, list[float]] = {name: [] for name in agents}
    for start in range(0, len(texts), 50):
        for name, agent in agents.items():
            for text in texts[start : start + 50]:
                started = time.perf_counter()
                await agent.parse_message(text)
                milliseconds[name].append(1000 * (time.perf_counter() - started))
    return {name: times[50:] for name, times in milliseconds.items()}  # the first turn warms up


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("spec", metavar="[SET]", default="banking77:10shot")
@runs_option
def main(data: Path, spec: str, runs: Path) -> None:
    split = datasets.load(data, spec)
    ours, diet = project_folder(runs, spec), project_folder(runs, f"{spec}:diet")
    if not (ours / "models").is_dir():
        projects.write_bot(split, ours)
        projects.rasa_train(ours)
    if not (diet / "models").is_dir():
        write_diet_project(split, diet)
        projects.rasa_train(diet, "nlu")
    agents = {"faqdesk": projects.load_agent(ours), "DIET": projects.load_agent(diet)}
    texts = [example.text for example in datasets.sample(split.test, QUESTIONS + 50)]
    timings = asyncio.run(time_parses(agents, texts))
    for name, times in timings.items():
        slowest = statistics.quantiles(times, n=100)[98]
        click.echo(f"{name}: median {statistics.median(times):.2f} ms, p99 {slowest:.2f} ms")
    ratio = statistics.median(timings["DIET"]) / statistics.median(timings["faqdesk"])
    click.echo(f"faqdesk is {ratio:.1f} times as fast")


if __name__ == "__main__":
    main()
