"""Fits the weights that turn similarities into confidence, on bots cut from training splits.

python -m benchmarks.calibrate DATA
"""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
import torch
from torch.nn.functional import cross_entropy

from benchmarks import datasets
from benchmarks.dev_bots import dev_bots
from benchmarks.projects import runs_option
from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus, Example
from faqdesk_models.inference.confidence import CONDITIONS, LABEL_SIGNS, SIGNS, conditions, signs
from faqdesk_models.inference.index import SHORTLIST, Matches
from faqdesk_models.inference.manifest import MANIFEST
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.text.normalize import question_key
from faqdesk_models.training.train import confidence_file, train_model

# The traffic that confidence is calibrated for
SHARES = {"answerable": 0.65, "unanswerable": 0.27, "keyword": 0.08}
CHOICES = SHORTLIST + 2  # a shortlist may gain a retrieval intent's leader; the last is "none"
DECAY = 1e-5  # holds near 0 the weights of a condition that few bots have
# Bots with one question an FAQ guess most, so they lean toward "none". At ten, this comes to 0.
CAUTION = 0.5
# More FAQs leave less of the traffic unanswerable, which no dev bot can show. If questions follow
# Zipf's law, the log odds of "none" fall by about this much with the log of the number of FAQs.
COVERAGE = 0.55
FROM_NOTHING = ("mtqu", "bilstm", "siamese")  # no pretrained network, and no teacher


class Asked(NamedTuple):
    kind: str
    matches: Matches
    right: int  # the right label's place among the matches, or -1
    language: str


def keywords(split: datasets.Split) -> list[Example]:
    """Cut questions down to one word: of their own FAQ, such as "oil", or else of none."""
    uses = {(word, e.label) for e in split.train for word in question_key(e.text).split()}
    faqs = Counter(word for word, _ in uses)
    cut = []
    for example in split.test:
        words = question_key(example.text).split()
        if example.label == OUT_OF_SCOPE:
            fitting = [word for word in words if not faqs[word]]
        else:
            fitting = [word for word in words if (word, example.label) in uses and faqs[word] <= 8]
        if fitting:
            cut.append(replace(example, text=max(fitting, key=len)))
    return datasets.sample(cut, 150)


def ask(split: datasets.Split, folder: Path, architecture: str) -> list[Asked]:
    if not (folder / MANIFEST).exists():
        corpus = Corpus(split.train, split.language, answers=split.answers)
        train_model(corpus, Options(architecture=architecture), folder)
    predictor = Predictor.load(folder)
    kinds = ["unanswerable" if e.label == OUT_OF_SCOPE else "answerable" for e in split.test]
    examples = split.test + keywords(split)
    kinds += ["keyword"] * (len(examples) - len(kinds))
    questions = [predictor.featurizer.read(example.text) for example in examples]
    outputs = predictor.network.run(questions)
    asked = []
    for kind, example, units, output in zip(kinds, examples, questions, outputs, strict=True):
        matches = predictor.index.search(output["sentences"], units)
        names = [predictor.manifest.labels[label] for label in matches.labels]
        right = names.index(example.label) if example.label in names else -1
        asked.append(Asked(kind, matches, right, split.language))
    return asked


def fit(bots: list[list[Asked]]) -> dict[str, dict[str, float]]:
    """Maximise the likelihood of the right choices. Each bot counts the same."""
    asked = [one for bot in bots for one in bot]
    values = np.zeros((len(asked), CHOICES, len(SIGNS)))
    absent = torch.zeros(values.shape[:2], dtype=torch.bool)
    for row, one in enumerate(asked):
        labels, values[row, -1, len(LABEL_SIGNS) :] = signs(one.matches)
        values[row, : labels.shape[1], : len(LABEL_SIGNS)] = labels.T
        absent[row, labels.shape[1] : -1] = True
    holding = torch.tensor(np.array([conditions(one.matches, one.language) for one in asked]))
    holding[:, CONDITIONS.index("coverage")] = 0
    right = torch.tensor([one.right % CHOICES for one in asked])
    shares = torch.tensor([share / len(bots) for bot in bots for share in _shares(bot)]).double()

    weights = torch.zeros(len(SIGNS), len(CONDITIONS), dtype=torch.double, requires_grad=True)
    optimizer = torch.optim.LBFGS([weights], max_iter=300, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        logits = (torch.from_numpy(values) * (holding @ weights.T)[:, None]).sum(dim=2)
        errors = cross_entropy(logits.masked_fill(absent, -1e4), right, reduction="none")
        total = shares @ errors + DECAY * (weights[:, 1:] ** 2).sum()
        total.backward()
        return total

    optimizer.step(loss)
    with torch.no_grad():
        base = weights[SIGNS.index("base")]
        base[CONDITIONS.index("few_questions")] += CAUTION
        base[CONDITIONS.index("always")] -= CAUTION * 10**-0.5
        base[CONDITIONS.index("coverage")] = -COVERAGE
    return {
        sign: {when: round(weight, 2) for when, weight in zip(CONDITIONS, row, strict=True)}
        for sign, row in zip(SIGNS, weights.tolist(), strict=True)
    }


def _shares(bot: list[Asked]) -> list[float]:
    counts = Counter(one.kind for one in bot)
    return [SHARES[one.kind] / counts[one.kind] for one in bot]


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--architecture", default="sbert")
@runs_option
def main(data: Path, architecture: str, runs: Path) -> None:
    """Rewrite the weights. After a change to training, remove the `dev` folder of the runs."""
    from_nothing = architecture in FROM_NOTHING
    bots = dev_bots(data, few=architecture != "sbert", large=from_nothing)
    folder = runs / "dev" / architecture
    weights = fit([ask(split, folder / name, architecture) for name, split in bots])
    confidence_file(architecture).write_text(json.dumps(weights, indent=2) + "\n")
    click.echo(weights)


if __name__ == "__main__":
    main()
