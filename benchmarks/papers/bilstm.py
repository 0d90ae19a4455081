"""Scores `bilstm` on massive_vi, also against the share of words restored (the paper's table 4).

python -m benchmarks.papers.bilstm DATA
"""

import random
from pathlib import Path

import click

from benchmarks.papers import trials
from faqdesk_models.diacritics import Restorer
from faqdesk_models.text.normalize import strip_diacritics

SHARES = (1.0, 0.9, 0.75, 0.5, 0.25, 0.0)


def partly_restored(text: str, share: float, chance: random.Random) -> str:
    words = text.split(" ")
    return " ".join(word if chance.random() < share else strip_diacritics(word) for word in words)


@click.command()
@trials.data_argument
@trials.dev_option
def main(data: Path, dev: bool) -> None:
    """Print a line of JSON for each share, and one for the default restorer."""
    split = trials.faqs_only(trials.load(data, "massive_vi", dev))
    predictor = trials.train(split, architecture="bilstm")
    for share in SHARES:
        chance = random.Random(0)
        texts = [partly_restored(example.text, share, chance) for example in split.test]
        trials.report(f"{share:.0%} restored", trials.score(split.test, predictor.predict(texts)))
    restorer = Restorer.general().adapted([example.text for example in split.train])
    bare = [strip_diacritics(example.text) for example in split.test]
    predictions = predictor.predict(bare, [restorer.restore(text) for text in bare])
    trials.report("restored by DiacriticRestorer", trials.score(split.test, predictions))


if __name__ == "__main__":
    main()
