"""Trains the encoder-decoder, with the right letters as the decoder's input."""

import logging
from itertools import islice
from typing import Any

import numpy as np
import torch
from torch import nn

from faqdesk_models.diacritics.build.corpus import Corpus
from faqdesk_models.diacritics.seq2seq.build.batches import batches
from faqdesk_models.diacritics.seq2seq.build.network import Network
from faqdesk_models.training.devices import autocast

logger = logging.getLogger(__name__)


def fit(corpus: Corpus, steps: int, seed: int = 0) -> Network:
    torch.manual_seed(seed)
    network = Network(len(corpus.vocabulary.groups))
    tables = [part.weight for part in network.modules() if isinstance(part, nn.Embedding)]
    others = [weight for weight in network.parameters() if all(weight is not t for t in tables)]
    matrices = [weight for weight in others if weight.ndim == 2]
    adam_groups: list[dict[str, Any]] = [
        {"params": tables, "lr": 2e-2},
        {"params": [weight for weight in others if weight.ndim == 1]},
    ]
    optimizers = [
        torch.optim.Muon(matrices, lr=6e-3, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(adam_groups, lr=4e-3, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / 20, 1, (steps - step) / (0.7 * steps))
        )
        for optimizer in optimizers
    ]

    losses = []
    for step, batch in enumerate(islice(batches(corpus, seed), steps), start=1):
        with autocast(torch.device("cpu")):
            loss = -network(*map(torch.from_numpy, batch)).mean()
        network.zero_grad()
        loss.backward()
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            logger.info("Step %d of %d: loss %.4f", step, steps, np.mean(losses[-100:]))
    return network.eval()
