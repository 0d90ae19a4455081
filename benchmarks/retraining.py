"""Compares adding a few FAQs to a trained model with training all of them afresh.

python -m benchmarks.retraining DATA [SET]
"""

import random
import tempfile
import time
from pathlib import Path

import click

from benchmarks import datasets
from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus, Example
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.store import train_or_reuse

ADDED_FAQS = 5


def top1(predictor: Predictor, examples: list[Example]) -> float:
    predictions = predictor.predict([example.text for example in examples])
    right = sum(p.best.name == e.label for p, e in zip(predictions, examples, strict=True))
    return 100 * right / len(examples)


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.argument("spec", metavar="[SET]", default="overnight")
def main(data: Path, spec: str) -> None:
    split = datasets.load(data, spec)
    test = [example for example in split.test if example.label != OUT_OF_SCOPE]
    added = random.Random(0).sample(sorted({example.label for example in test}), ADDED_FAQS)
    earlier = [example for example in split.train if example.label not in added]
    with tempfile.TemporaryDirectory() as used, tempfile.TemporaryDirectory() as empty:
        train_or_reuse(Corpus(earlier, split.language), Options(), Path(used))
        for name, store in (("added", used), ("afresh", empty)):
            started = time.process_time()
            model = train_or_reuse(Corpus(split.train, split.language), Options(), Path(store))
            seconds = time.process_time() - started
            predictor = Predictor.load(model)
            new = top1(predictor, [example for example in test if example.label in added])
            click.echo(
                f"{name}: {seconds:.0f} CPU seconds, top-1 {top1(predictor, test):.1f}, "
                f"on the new FAQs {new:.1f}"
            )


if __name__ == "__main__":
    main()
