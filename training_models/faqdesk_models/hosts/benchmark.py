"""Times training and batch inference on this host, with made-up questions."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.hosts import generated
from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.multitask import MultiTaskNetwork
from faqdesk_models.options import Options
from faqdesk_models.training.devices import autocast, choose_device
from faqdesk_models.training.resume import resume
from faqdesk_models.training.train import build_network, train_model

BATCH_SIZES = {"cuda": 2048, "cpu": 64}
SERVED_QUESTIONS = 1000

Batch = dict[str, Tensor]


def measure(faqs: int, questions: int, options: Options) -> dict[str, float | str]:
    """Train on `questions` questions, then ask as many new ones."""
    device = choose_device(options.device)
    corpus = Corpus(generated.questions(faqs, questions, seed=1))
    asked = sorted(generated.questions(faqs, questions, seed=2), key=lambda one: len(one.text))
    texts = [example.text for example in asked]
    with tempfile.TemporaryDirectory() as scratch:
        encoder = options.encoder or str(generated.write_encoder(Path(scratch, "encoder")))
        options, folder = replace(options, encoder=encoder), Path(scratch, "model")
        started = time.perf_counter()
        manifest = train_model(corpus, options, folder)
        training = time.perf_counter() - started
        network, featurizer = _load_network(corpus, manifest, folder)
        predictor = Predictor.load(folder)

    started = time.perf_counter()
    batches = list(_batches(texts, featurizer, BATCH_SIZES[device.type]))
    reading = time.perf_counter() - started
    _best_labels(network.to(device), [batches[0], batches[-1]], device)  # warms up
    started = time.perf_counter()
    best = [manifest.labels[label] for label in _best_labels(network, batches, device)]
    inferring = time.perf_counter() - started

    step = max(1, len(texts) // SERVED_QUESTIONS)
    started = time.perf_counter()
    served = [prediction.best.name for prediction in predictor.predict(texts[::step])]
    serving = time.perf_counter() - started
    return {
        "device": torch.cuda.get_device_name(device) if device.type == "cuda" else "cpu",
        "faqs": faqs,
        "questions": questions,
        "training_seconds": round(training, 1),
        "sentences_per_second": round(len(texts) / inferring),
        "sentences_per_second_from_text": round(len(texts) / (reading + inferring)),
        "served_sentences_per_second": round(len(served) / serving),
        "top1": _top1(best, asked),
        "served_top1": _top1(served, asked[::step]),
    }


def _load_network(
    corpus: Corpus, manifest: Manifest, folder: Path
) -> tuple[MultiTaskNetwork, Featurizer]:
    network, featurizer, _ = build_network(corpus, manifest)
    resume(network, manifest, folder)
    return network.eval(), featurizer


def _batches(texts: Sequence[str], featurizer: Featurizer, size: int) -> Iterator[Batch]:
    for start in range(0, len(texts), size):
        arrays = featurizer.arrays([featurizer.read(text) for text in texts[start : start + size]])
        yield {name: torch.from_numpy(array) for name, array in arrays.items()}


@torch.no_grad()
def _best_labels(
    network: MultiTaskNetwork, batches: Sequence[Batch], device: torch.device
) -> list[int]:
    best = []
    with autocast(device):
        for batch in batches:
            outputs = network({name: values.to(device) for name, values in batch.items()})
            best.append(network.faq(outputs["sentences"]).argmax(dim=1))
    return torch.cat(best).tolist()  # which waits for the device to finish


def _top1(labels: Sequence[str], asked: Sequence[Example]) -> float:
    right = sum(label == example.label for label, example in zip(labels, asked, strict=True))
    return round(100 * right / len(asked), 1)
