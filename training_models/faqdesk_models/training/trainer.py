"""The one trainer, for every architecture."""

import math
import random
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from faqdesk_models.inference.features import Featurizer
from faqdesk_models.networks.multitask import Encoder, MultiTaskNetwork
from faqdesk_models.options import Options
from faqdesk_models.training.devices import autocast, choose_device, half_precision
from faqdesk_models.training.mentions import MentionSwaps
from faqdesk_models.training.noise import Noise
from faqdesk_models.training.pairs import Pairs
from faqdesk_models.training.rows import Row, shuffled_batches, spread_over_labels, to_tensors

EMBEDDING_BATCH_SIZE = 64
FAQ_LEARNING_RATE = 1e-3
HEAD_LEARNING_RATE = 4e-3
WARM_UP = 0.1
MOST_LEFT_OUT = 2000
GPU_STEPS_AN_EPOCH = 350


def batch_size(encoder: Encoder, rows: int, device: torch.device) -> int:
    """A GPU takes as long over a small batch as a large one, so a large bot takes fewer steps."""
    usual = min(encoder.batch_size, max(8, rows // 16))
    if device.type != "cuda":
        return usual
    return max(usual, min(encoder.most_in_gpu_batch, rows // GPU_STEPS_AN_EPOCH))


class Trainer:
    def __init__(
        self, network: MultiTaskNetwork, featurizer: Featurizer, options: Options, language: str
    ) -> None:
        self._device = choose_device(options.device)
        self._network = network.to(self._device)
        self._featurizer = featurizer
        self._options = options
        self._language = language
        self._chance = random.Random(options.seed)
        self.noise = Noise(language, self._chance)

    @torch.no_grad()
    def embed(self, rows: Sequence[Row], exactly: bool = False) -> Tensor:
        """Give the rows' sentence vectors; with `exactly`, in full precision."""
        self._network.eval()
        order = sorted(
            range(len(rows)), key=lambda i: self._featurizer.subword_count(rows[i].units)
        )
        vectors = torch.empty(len(rows), self._network.encoder.sentence_width, device=self._device)
        exact = torch.autocast(self._device.type, enabled=False)
        with exact if exactly else autocast(self._device):
            for start in range(0, len(order), EMBEDDING_BATCH_SIZE):
                chosen = order[start : start + EMBEDDING_BATCH_SIZE]
                batch = to_tensors([rows[i] for i in chosen], self._featurizer, self._device)
                vectors[chosen] = self._network.encode(batch)[1]
        return vectors

    def start_heads(self, rows: Sequence[Row]) -> None:
        """Start these rows' FAQs at their questions' mean. If all are new, fit the heads alone."""
        if not rows:
            return
        rows = spread_over_labels(rows, 16)
        sentences = self.embed(rows)
        labels = torch.tensor([row.label for row in rows], device=self._device)
        head, started = self._network.faq, labels.unique()
        with torch.no_grad():
            sums = torch.zeros_like(head.vectors).index_add_(0, labels, sentences)
            head.vectors[started] = functional.normalize(sums[started])
        if len(started) < len(head.vectors):
            return
        self._network.encoder.adapt(left_out_accuracy(sentences, labels, sums))
        _fit_alone(
            head, lambda x, y: functional.cross_entropy(head.SCALE * head(x), y), sentences, labels
        )
        # A small bot's few steps are not enough for the topic head to learn from scratch.
        if topic := self._network.topic:
            topics = torch.tensor([row.topic for row in rows], device=self._device)
            _fit_alone(topic, topic.loss, sentences, topics, steps=100, size=256)

    def fit(self, rows: Sequence[Row], epochs: int, encoder_pace: float) -> None:
        """Train the whole network. `encoder_pace` scales the rates that decide the FAQ."""
        size = batch_size(self._network.encoder, len(rows), self._device)
        steps = epochs * math.ceil(len(rows) / size)
        optimizer = self._optimizer(encoder_pace)
        rising = max(1.0, WARM_UP * steps)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimizer,
            lambda step: min((step + 1) / rising, (steps - step) / max(1, steps - rising)),
        )
        underflows = half_precision(self._device) is torch.float16
        scaler = torch.amp.GradScaler(self._device.type, enabled=underflows)
        self._network.train()
        with tqdm(total=steps, desc="Training the FAQ model", mininterval=1) as progress:
            for batch in self._batches(rows, epochs, size):
                tensors = to_tensors(batch, self._featurizer, self._device)
                with autocast(self._device):
                    loss = self._network.loss(tensors, self._options)
                scaler.scale(loss).backward()
                scaler.step(optimizer)
                scaler.update()
                schedule.step()
                optimizer.zero_grad()
                progress.update()

    def _batches(self, rows: Sequence[Row], epochs: int, size: int) -> Iterator[list[Row]]:
        if self._network.encoder.is_reranker:
            pairs = Pairs(rows, self._language, self._chance)
            for _ in range(epochs * math.ceil(len(rows) / size)):
                yield [self.noise(row) for row in pairs.batch(size)]
            return
        swap = MentionSwaps(rows, self._chance) if self._network.encoder.swaps_mentions else None
        for _ in range(epochs):
            varied = map(swap, rows) if swap else rows
            noisy = [self.noise(row) if row.target is None else row for row in varied]
            yield from shuffled_batches(noisy, size, self._featurizer, self._chance)

    def _optimizer(self, encoder_pace: float) -> torch.optim.Optimizer:
        network = self._network
        rates = [
            (network.encoder, network.encoder.learning_rate * encoder_pace),
            (network.faq, FAQ_LEARNING_RATE * encoder_pace),
            (network.topic, HEAD_LEARNING_RATE),
            (network.entities, HEAD_LEARNING_RATE),
        ]
        groups = [{"params": part.parameters(), "lr": rate} for part, rate in rates if part]
        return torch.optim.AdamW(groups, fused=True)


def left_out_accuracy(sentences: Tensor, labels: Tensor, sums: Tensor) -> float:
    """Give the share of questions that are nearer the rest of their own FAQ than any other FAQ."""
    (asked,) = torch.where(labels.bincount()[labels] > 1)
    if not len(asked):
        return 1.0
    asked = asked[:: math.ceil(len(asked) / MOST_LEFT_OUT)]
    sentences, labels = sentences[asked], labels[asked]
    own = functional.cosine_similarity(sentences, sums[labels] - sentences)
    others = (sentences @ functional.normalize(sums).T).scatter_(1, labels[:, None], -1.0)
    return (own > others.amax(dim=1)).float().mean().item()


def _fit_alone(
    head: nn.Module,
    loss: Callable[[Tensor, Tensor], Tensor],
    sentences: Tensor,
    targets: Tensor,
    steps: int = 30,
    size: int = 2048,
) -> None:
    optimizer = torch.optim.Adam(head.parameters(), lr=HEAD_LEARNING_RATE)
    for _ in range(steps):
        chosen = torch.randperm(len(targets))[:size]
        loss(sentences[chosen], targets[chosen]).backward()
        optimizer.step()
        optimizer.zero_grad()
