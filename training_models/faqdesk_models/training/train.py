"""Trains a model from a corpus, and saves it."""

import json
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from faqdesk_models.corpus import Corpus
from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import INDEX, NETWORK, TOKENIZER, Manifest
from faqdesk_models.inference.runtime import ExportedNetwork
from faqdesk_models.networks.architectures import ARCHITECTURES
from faqdesk_models.networks.multitask import MultiTaskNetwork
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.options import Options
from faqdesk_models.training import distil
from faqdesk_models.training.answers import index_answers
from faqdesk_models.training.checks import check_corpus
from faqdesk_models.training.devices import choose_device
from faqdesk_models.training.export import export
from faqdesk_models.training.indexing import as_numpy, save_index
from faqdesk_models.training.resume import resume, save_remaining_weights
from faqdesk_models.training.rows import Row, read_rows, spread_over_labels
from faqdesk_models.training.trainer import Trainer

FEWEST_PROBES, MOST_PROBES = 256, 1024


@dataclass(frozen=True)
class Start:
    """A saved model to go on from, with the same encoder."""

    folder: Path
    # Train only on the questions that it lacks, with a rehearsal of their neighbours.
    additions_only: bool = False
    epoch_fraction: float = 1.0


def confidence_file(architecture: str) -> Path:
    return Path(__file__).with_name(f"confidence_{architecture}.json")


def build_network(
    corpus: Corpus, manifest: Manifest
) -> tuple[MultiTaskNetwork, Featurizer, SbertEncoder]:
    """Give an untrained network, what reads its inputs, and the encoder that it starts from."""
    pretrained = SbertEncoder(manifest.encoder, corpus).prepare(corpus)
    encoder = ARCHITECTURES[manifest.architecture](pretrained, corpus)
    featurizer = Featurizer(encoder.tokenizer, manifest)
    return MultiTaskNetwork(encoder, manifest, featurizer.patterns.names), featurizer, pretrained


def train_model(
    corpus: Corpus, options: Options, folder: Path, start: Start | None = None
) -> Manifest:
    """Train, export and save a model into `folder`, from where `Predictor.load` reads it."""
    check_corpus(corpus)
    choose_device(options.device)
    torch.manual_seed(options.seed)
    manifest = Manifest.describe(corpus, options)
    network, featurizer, pretrained = build_network(corpus, manifest)
    encoder = network.encoder
    rows = read_rows(corpus, manifest, featurizer)
    known = resume(network, manifest, start.folder) if start else set()

    trainer = Trainer(network, featurizer, options, corpus.language)
    size = len(rows), len(manifest.labels)
    if encoder.is_distilled and not start:
        lessons = distil.prepare(network, pretrained, rows, manifest, options)
        trainer.fit(lessons, options.epochs or distil.EPOCHS, encoder.pace(*size))
    else:
        trainer.start_heads([row for row in rows if row.label not in known])
        if start and start.additions_only:
            _fit_additions(trainer, network, rows, Manifest.load(start.folder))
        else:
            fraction = start.epoch_fraction if start else 1.0
            epochs = options.epochs or math.ceil(encoder.epochs(*size) * fraction)
            trainer.fit(rows, epochs, encoder.pace(*size))

    folder.mkdir(parents=True, exist_ok=True)
    manifest.confidence_weights = json.loads(confidence_file(options.architecture).read_bytes())
    save_index(network, trainer, rows, folder / INDEX)
    measure_loss = _export_check(network, trainer, featurizer, rows)
    sample = featurizer.arrays([rows[0].units[:8] * 2, rows[0].units[:8]])
    manifest.precision, manifest.export_loss = export(
        network,
        {name: torch.from_numpy(array) for name, array in sample.items()},
        folder / NETWORK,
        options.precision,
        measure_loss,
        encoder.bert_shape,
    )
    save_remaining_weights(network, folder)
    encoder.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    manifest.save(folder)
    index_answers(folder, corpus.answers)
    return manifest


def _fit_additions(
    trainer: Trainer, network: MultiTaskNetwork, rows: Sequence[Row], saved: Manifest
) -> None:
    learnt = {question for questions in saved.questions for question in questions}
    added = [row for row in rows if row.text not in learnt]
    if not added:
        return
    with torch.no_grad():
        cosines = network.faq(trainer.embed(added))
    rivals = set(cosines.topk(min(4, cosines.shape[1])).indices.flatten().tolist())
    old = [row for row in rows if row.text in learnt]
    near = spread_over_labels([row for row in old if row.label in rivals], 4)[: 3 * len(added)]
    far = random.Random(0).sample(old, min(len(old), len(added)))
    trainer.fit([*added, *near, *far], epochs=3, encoder_pace=0.2)


def _export_check(
    network: MultiTaskNetwork, trainer: Trainer, featurizer: Featurizer, rows: Sequence[Row]
) -> Callable[[Path], float]:
    """Give a measure of the points of accuracy that an export loses against torch.

    Any export gets the training questions right, so the probes lack some of their words. Each
    costs the chance of torch's choice less that of the export's. A count of right answers would
    need many thousands of probes to tell 0.3 points from luck.
    """
    chance = random.Random(0)
    probes = []
    for row in chance.choices(rows, k=min(max(FEWEST_PROBES, len(rows) // 8), MOST_PROBES)):
        kept = sorted(chance.sample(range(len(row.units)), math.ceil(len(row.units) * 0.8)))
        probes.append(row._replace(units=[row.units[place] for place in kept]))
    vectors = functional.normalize(network.faq.vectors.detach()).cpu()
    cosines = trainer.embed(probes, exactly=True).cpu() @ vectors.T
    # At its training scale the head is too sure, and a near tie would count as a lost answer.
    chances = as_numpy((network.faq.SOFT_SCALE * cosines).softmax(dim=1))

    def measure_loss(path: Path) -> float:
        exported = ExportedNetwork(path, featurizer, torch.get_num_threads())
        outputs = exported.run([row.units for row in probes])
        chosen = (np.array([one["sentences"] for one in outputs]) @ as_numpy(vectors).T).argmax(1)
        return 100 * float(np.mean(chances.max(axis=1) - chances[np.arange(len(probes)), chosen]))

    return measure_loss
