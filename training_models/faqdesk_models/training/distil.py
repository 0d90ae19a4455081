"""Makes up variants of the questions, and has a trained teacher say where each belongs.

A small network has read nothing but the bot's questions. From these it learns what the teacher
makes of other words, and that most text is near no FAQ.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import torch
from torch.nn import functional

from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.networks.heads import NO_LABEL
from faqdesk_models.networks.multitask import MultiTaskNetwork
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.options import Options
from faqdesk_models.text.units import MAX_UNITS, Unit
from faqdesk_models.training.rows import Row, by_label
from faqdesk_models.training.trainer import Trainer

VARIANTS_PER_QUESTION = 30
FEWEST_VARIANTS, MOST_VARIANTS = 5000, 24_000
# Tokenizers list their commonest pieces first.
COMMON_PIECES = 20_000
NEIGHBOURS = 12
EPOCHS = 2


def prepare(
    student: MultiTaskNetwork,
    pretrained: SbertEncoder,
    rows: Sequence[Row],
    manifest: Manifest,
    options: Options,
) -> list[Row]:
    """Fine-tune the teacher, hand its FAQ vectors to the student, and give the rows to learn."""
    faqs_only = replace(manifest, architecture="sbert", topics=[], entity_kinds=[])
    pretrained.faq_pull = 0.0  # the student learns from how far a variant strays from its FAQ
    network = MultiTaskNetwork(pretrained, faqs_only, [])
    featurizer = Featurizer(pretrained.tokenizer, faqs_only)
    teacher = Trainer(network, featurizer, options, manifest.language)
    size = len(rows), len(manifest.labels)
    teacher.start_heads(rows)
    teacher.fit(rows, pretrained.epochs(*size), pretrained.pace(*size))
    student.faq.load_state_dict(network.faq.state_dict())
    student.faq.requires_grad_(False)
    return _lessons(rows, teacher, Vocabulary(pretrained), random.Random(options.seed))


def _lessons(
    rows: Sequence[Row], teacher: Trainer, vocabulary: "Vocabulary", chance: random.Random
) -> list[Row]:
    questions = by_label(rows)
    variants = []
    count = max(FEWEST_VARIANTS, min(MOST_VARIANTS, VARIANTS_PER_QUESTION * len(rows)))
    for row in chance.choices(rows, k=count):
        units = teacher.noise(row).units
        if chance.random() < 0.5:
            others = questions[row.label] if chance.random() < 0.6 else rows
            units = _spliced(units, chance.choice(others).units, chance)
        rate, swap = chance.choices(
            [(0.3, vocabulary.similar), (0.15, vocabulary.any), (0.7, vocabulary.any)], [6, 3, 1]
        )[0]
        # Entities stay whole, so the variants teach the entity head too.
        units = [
            unit._replace(word=swap(unit.word, chance))
            if not unit.tag and chance.random() < rate
            else unit
            for unit in units
        ]
        variants.append(Row("", units, NO_LABEL, NO_LABEL))
    taught = [*rows, *variants]
    vectors = teacher.embed(taught).cpu().numpy()
    return [row._replace(target=vector) for row, vector in zip(taught, vectors, strict=True)]


def _spliced(first: list[Unit], second: list[Unit], chance: random.Random) -> list[Unit]:
    def cut(units: list[Unit]) -> int:
        return chance.choice([i for i, unit in enumerate(units) if not unit.tag] + [len(units)])

    return [*first[: cut(first)], *second[cut(second) :]][:MAX_UNITS] or first


class Vocabulary:
    """The pretrained encoder's whole words."""

    def __init__(self, pretrained: SbertEncoder) -> None:
        self._tokenizer = tokenizer = pretrained.tokenizer
        self._embeddings = pretrained.token_embeddings
        pieces = range(min(COMMON_PIECES, tokenizer.get_vocab_size()))
        spelled = ((piece, tokenizer.decode([piece]).lower()) for piece in pieces)
        whole = {p: word for p, word in spelled if word.isalpha() and self._pieces(word) == [p]}
        self._words = list(whole.values())
        self._vectors = functional.normalize(self._embed(list(whole)))
        self._neighbours = cache(self._find_neighbours)

    def any(self, word: str, chance: random.Random) -> str:
        return self._words[int(len(self._words) * chance.random() ** 2)]

    def similar(self, word: str, chance: random.Random) -> str:
        return chance.choice(self._neighbours(word))

    def _find_neighbours(self, word: str) -> list[str]:
        cosines = self._vectors @ self._embed(self._pieces(word)).sum(dim=0)
        nearest = cosines.topk(min(NEIGHBOURS, len(cosines))).indices
        return [self._words[place] for place in nearest.tolist()]

    def _pieces(self, word: str) -> list[int]:
        return self._tokenizer.encode(word, add_special_tokens=False).ids

    def _embed(self, pieces: list[int]) -> torch.Tensor:
        device = self._embeddings.table.device
        return self._embeddings(torch.tensor(pieces, dtype=torch.long, device=device))
