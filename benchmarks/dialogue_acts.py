"""Scores the question detector: its network on public sets, and its answers on dev bots.

python -m benchmarks.dialogue_acts acts DATA RUNS swda nps_chat 3i4k
python -m benchmarks.dialogue_acts answers DATA RUNS banking77_62_3 car_ko_56_2

A model that is already in RUNS is scored without training it again.
"""

import gzip
import json
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from itertools import groupby, pairwise
from pathlib import Path

import click

from benchmarks.dev_bots import dev_bots
from faqdesk_models.acts.answering import answer
from faqdesk_models.acts.conversations import Conversation, Utterance
from faqdesk_models.acts.detector import Detector
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.sentences import split_sentences
from faqdesk_models.acts.tagger import ACTS, UNSURE_BELOW, ActTagger, StructureTagger
from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus, Example
from faqdesk_models.inference.manifest import MANIFEST
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options

LANGUAGES = {"swda": "en", "nps_chat": "en", "3i4k": "ko"}
# The conversations to keep out of training, in the sets that have no dev split
HELD_OUT = {"nps_chat": 1, "3i4k": 1500}
MOST_PAIRS = 100


def read(data: Path, name: str, part: str) -> list[Conversation]:
    if name in HELD_OUT and part != "test":
        conversations = _read_file(data / name / "train.jsonl.gz")
        random.Random(0).shuffle(conversations)
        cut = HELD_OUT[name]
        return conversations[:cut] if part == "dev" else conversations[cut:]
    return _read_file(data / name / f"{part}.jsonl.gz")


def _read_file(path: Path) -> list[Conversation]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [{"dialogue": number} | json.loads(line) for number, line in enumerate(lines)]
    return [
        [Utterance(row["text"], row["label"], row.get("speaker", "")) for row in group]
        for _, group in groupby(rows, key=lambda row: row["dialogue"])
    ]


def accuracy(tagger: ActTagger, conversations: list[Conversation]) -> float:
    right = [
        act.name == utterance.act
        for conversation in conversations
        for act, utterance in zip(tagger.tag(conversation), conversation, strict=True)
    ]
    return 100 * sum(right) / len(right)


def answers_to(text: str, predictor: Predictor, detector: Detector | None) -> list[str]:
    if detector:
        reply = answer(predictor, text, None, detector.read(text))
        first, several = reply.prediction, [part.label for part in reply.answers]
    else:
        first, several = predictor.predict([text])[0], []
    return several or ([first.best.name] if first.outcome is Outcome.ANSWER else [])


def verdicts(examples: list[Example], ask: Callable[[str], list[str]]) -> dict[str, int]:
    counts = Counter(right=0, wrong=0, extra=0)
    for example in examples:
        if given := ask(example.text):
            counts["right" if given[0] == example.label else "wrong"] += 1
            counts["extra"] += len(given) > 1
    return dict(counts)


def closed(text: str) -> str:
    return text if text.rstrip()[-1] in ".?!。？！" else f"{text}?"


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("data", type=Path)
@click.argument("runs", type=Path)
@click.argument("sets", nargs=-1, type=click.Choice(list(LANGUAGES)))
@click.option(
    "--part", "parts", type=click.Choice(["dev", "test"]), multiple=True, default=["test"]
)
def acts(data: Path, runs: Path, sets: tuple[str, ...], parts: tuple[str, ...]) -> None:
    """Accuracy of the exported network, with and without the check of structure."""
    for name in sets:
        folder, language = runs / name, LANGUAGES[name]
        if not (folder / ACTS).exists():
            from faqdesk_models.acts.training import train_acts

            started = time.process_time()
            train_acts(read(data, name, "train"), language, ActOptions(), folder)
            click.echo(f"{name}: trained in {time.process_time() - started:.0f} CPU-seconds")
        taggers = [ActTagger(folder, language, unsure) for unsure in (UNSURE_BELOW, 0)]
        for part in parts:
            checked, alone = (accuracy(one, read(data, name, part)) for one in taggers)
            click.echo(f"{name} {part}: {checked:.1f}; the network alone: {alone:.1f}")


@main.command()
@click.argument("data", type=Path)
@click.argument("runs", type=Path)
@click.argument("bots", nargs=-1)
def answers(data: Path, runs: Path, bots: tuple[str, ...]) -> None:
    """Single questions of several sentences, and pairs of questions that each get their answer."""
    for name, split in dev_bots(data):
        if name not in bots:
            continue
        if not (runs / name / MANIFEST).exists():
            from faqdesk_models.training.train import train_model

            train_model(Corpus(split.train, split.language), Options(), runs / name)
        predictor = Predictor.load(runs / name)
        whole = cache(partial(answers_to, predictor=predictor, detector=None))
        detector = Detector(StructureTagger(split.language), small_talk=())
        in_parts = partial(answers_to, predictor=predictor, detector=detector)

        long = [one for one in split.test if len(split_sentences(one.text)) > 1]
        click.echo(f"{name}: {len(long)} of {len(split.test)} questions have several sentences")
        click.echo(f"  without: {verdicts(long, whole)}; with: {verdicts(long, in_parts)}")
        short = [one for one in split.test if one not in long and one.label != OUT_OF_SCOPE]
        known = [one for one in short[: 2 * MOST_PAIRS] if whole(one.text) == [one.label]]
        pairs = [(a, b) for a, b in pairwise(known) if a.label != b.label][:MOST_PAIRS]
        both = sum(
            in_parts(f"{closed(a.text)} {closed(b.text)}") == [a.label, b.label] for a, b in pairs
        )
        click.echo(f"  both answers, in order: {both} of {len(pairs)} pairs")


if __name__ == "__main__":
    main()
