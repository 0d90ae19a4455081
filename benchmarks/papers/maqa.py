"""Runs MaQA's ablation, and times `maqa` beside BERT-base. `benchmarks.race` scores it.

python -m benchmarks.papers.maqa DATA ablation|speed
"""

import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import torch
from torch import Tensor
from torch.nn import functional

from benchmarks import datasets
from benchmarks.papers import trials
from faqdesk_models.networks.heads import TopicHead
from faqdesk_models.networks.maqa import CHARACTER_WIDTH, CharacterCnn, MaqaEncoder
from faqdesk_models.training.trainer import Trainer

ABLATION_EPOCHS = 2


def _without_sampling(head: TopicHead, sentences: Tensor, topics: Tensor) -> Tensor:
    return functional.cross_entropy(head.decode(head.encode(sentences)[:, : head.LATENT]), topics)


def _without_characters(_: CharacterCnn, characters: Tensor) -> Tensor:
    return characters[:, :, :1].float().expand(-1, -1, CHARACTER_WIDTH) * 0


def _random_faq_vectors(trainer: Trainer, _: Any) -> None:
    torch.nn.init.normal_(trainer._network.faq.vectors, std=0.05)


def ablation(data: Path) -> None:
    """On the dev split, and without the teacher, which would hide what each part adds."""
    whole = datasets.load(data, "massive_en", "dev")
    variants: dict[str, tuple[dict[str, Any], list[Any]]] = {
        "whole": ({}, []),
        "no variational inference": ({}, [(TopicHead, "loss", _without_sampling)]),
        "no topic": ({"topic": None}, []),
        "no characters": ({}, [(CharacterCnn, "forward", _without_characters)]),
        "no entities": ({"entities": ()}, []),
        "no topic or entities": ({"topic": None, "entities": ()}, []),
        "random FAQ vectors": ({}, [(Trainer, "start_heads", _random_faq_vectors)]),
    }
    for name, (removed, patches) in variants.items():
        split = replace(whole, train=[replace(example, **removed) for example in whole.train])
        with ExitStack() as stack:
            for change in [(MaqaEncoder, "is_distilled", False), *patches]:
                stack.enter_context(patch.object(*change))
            trials.report(name, trials.trial(split, architecture="maqa", epochs=ABLATION_EPOCHS))


def speed(data: Path) -> None:
    """Both in int8, on one thread of ONNX Runtime. What they learnt does not affect that."""
    split = datasets.load(data, "banking77:1shot")
    few, asked = replace(split, train=split.train[:8]), datasets.sample(split.test, 500)
    for options in ({"architecture": "maqa"}, {"encoder": "google-bert/bert-base-uncased"}):
        predictor = trials.train(few, epochs=1, precision="int8", **options)
        questions = [predictor.featurizer.read(example.text) for example in asked]
        started = time.process_time()
        predictor.network.run(questions)
        click.echo(f"{options}: {len(asked) / (time.process_time() - started):.0f} sentences/s")


PARTS = {part.__name__: part for part in (ablation, speed)}


@click.command()
@trials.data_argument
@click.argument("part", type=click.Choice(list(PARTS)))
def main(data: Path, part: str) -> None:
    PARTS[part](data)


if __name__ == "__main__":
    main()
