"""Plays a support owner who reviews the inbox for three weeks, against one who labels at random.

python -m benchmarks.review_loop DATA [--seed N]
"""

import random
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from pathlib import Path

import click

from benchmarks import datasets
from faqdesk.questions.inbox import Group, Inbox, Waiting
from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.train import train_model

QUESTIONS_PER_FAQ = 2
MISSING_FAQS = 10
DECISIONS = (50, 100, 200)  # in all, by the end of each week


@dataclass
class Owner:
    """Knows each question's label, but is hasty: it never unticks a question of a group."""

    labels: dict[str, str]
    accepted: list[Example] = field(default_factory=list)
    read: int = 0

    def decide(self, group: Group) -> None:
        """File all that is shown under the FAQ that most of it asks for, or else dismiss it."""
        texts = [question.text for question in group.shown]
        self.read += len(texts)
        ((label, votes),) = Counter(self.labels[text] for text in texts).most_common(1)
        if 2 * votes > len(texts):
            self.accepted += [Example(text, label) for text in texts]

    @property
    def misfiled(self) -> int:
        return sum(self.labels[example.text] != example.label for example in self.accepted)


def trained(examples: list[Example]) -> Predictor:
    with tempfile.TemporaryDirectory() as folder:
        train_model(Corpus(examples), Options(), Path(folder))
        return Predictor.load(folder)


def unanswered(bot: Predictor, traffic: list[Example], model: str) -> list[Waiting]:
    """No visitor presses a suggestion or a thumb."""
    texts = [example.text for example in traffic]
    replies = zip(texts, bot.predict(texts), strict=True)
    missed = [text for text, one in replies if one.outcome is not Outcome.ANSWER]
    return [Waiting(text, text, datetime.min, model) for text in missed]


def report(name: str, bot: Predictor, test: list[Example], missing: set[str]) -> None:
    replies = list(zip(test, bot.predict([example.text for example in test]), strict=True))
    top1 = sum(one.best.name == example.label for example, one in replies)
    answers = [one.best.name == e.label for e, one in replies if one.outcome is Outcome.ANSWER]
    shares = [
        100 * count / len(test) for count in (top1, answers.count(True), answers.count(False))
    ]
    click.echo(
        "{}: top-1 {:.1f}, right {:.1f}, wrong {:.1f}; ".format(name, *shares)
        + f"{len(missing.intersection(bot.manifest.labels))} of the missing FAQs"
    )


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--seed", default=0, help="Chooses the missing FAQs, the questions and their order.")
def main(data: Path, seed: int) -> None:
    split, chance = datasets.load(data, "banking77"), random.Random(seed)
    questions = chance.sample(split.train, len(split.train))
    faqs = datasets.by_label(questions)
    missing = set(chance.sample(sorted(faqs), MISSING_FAQS))
    sheet = [e for label in faqs if label not in missing for e in faqs[label][:QUESTIONS_PER_FAQ]]
    traffic = [example for example in questions if example not in sheet]
    weeks = [traffic[week :: len(DECISIONS)] for week in range(len(DECISIONS))]

    bot = trained(sheet)
    report("At the start", bot, split.test, missing)
    owner = Owner({example.text: example.label for example in traffic})
    waiting: list[Waiting] = []
    unlabelled: list[Example] = []
    labelled: list[Example] = []
    for week, before, total in zip(weeks, (0, *DECISIONS), DECISIONS, strict=False):
        model = f"after {before} decisions"
        waiting += unanswered(bot, week, model)
        groups = list(islice(Inbox(bot, None, model).groups(waiting), total - before))
        for group in groups:
            owner.decide(group)
        settled = {question.key for group in groups for question in group.questions}
        waiting = [question for question in waiting if question.key not in settled]
        bot = trained(sheet + owner.accepted)
        report(f"Inbox, {total} decisions", bot, split.test, missing)
        click.echo(
            f"  read {owner.read}, accepted {len(owner.accepted)}, misfiled {owner.misfiled}"
        )

        unlabelled += week
        chance.shuffle(unlabelled)
        labelled += [unlabelled.pop() for _ in range(total - before)]
        report(f"Random, {total} questions", trained(sheet + labelled), split.test, missing)

    labelled += unlabelled[: owner.read - len(labelled)]
    report(f"Random, {len(labelled)} questions", trained(sheet + labelled), split.test, missing)


if __name__ == "__main__":
    main()
