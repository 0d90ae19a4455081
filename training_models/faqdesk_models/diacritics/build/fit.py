"""Trains the tagger's network."""

import logging
from itertools import islice
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from faqdesk_models.diacritics.build.batches import batches
from faqdesk_models.diacritics.build.corpus import Corpus
from faqdesk_models.diacritics.build.network import Network
from faqdesk_models.training.devices import autocast, half_precision

logger = logging.getLogger(__name__)


def fit(corpus: Corpus, steps: int, seed: int = 0) -> Network:
    torch.manual_seed(seed)
    network = Network(corpus.vocabulary)
    counts = np.bincount(corpus.words, minlength=len(corpus.vocabulary))
    network.priors.data = torch.tensor(0.7 * np.log(counts + 0.5), dtype=torch.float32)
    group_of = torch.zeros(len(corpus.vocabulary), dtype=torch.long)
    for number, members in enumerate(corpus.vocabulary.groups):
        group_of[members] = number

    matrices = [weight for weight in network.body.parameters() if weight.ndim == 2]
    vectors = [weight for weight in network.body.parameters() if weight.ndim == 1]
    tables = [network.groups.weight, network.words.weight, network.priors]
    adam_groups: list[dict[str, Any]] = [
        {"params": tables, "lr": 1e-2},
        {"params": [*vectors, network.cases.weight]},
    ]
    # Muon learns more from each pass than Adam, and a CPU allows few passes.
    optimizers = [
        torch.optim.Muon(matrices, lr=3e-3, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(adam_groups, lr=2e-3, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(
            optimizer, lambda step: min((step + 1) / 30, 1, (steps - step) / (0.7 * steps))
        )
        for optimizer in optimizers
    ]

    losses = []
    for step, batch in enumerate(islice(batches(corpus, seed), steps), start=1):
        shown, cases, wanted = torch.from_numpy(np.ascontiguousarray(batch)).long()
        loss = _loss(network, group_of[shown], cases, wanted)
        network.zero_grad()
        loss.backward()
        for optimizer, schedule in zip(optimizers, schedules, strict=True):
            optimizer.step()
            schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            logger.info("Step %d of %d: loss %.4f", step, steps, np.mean(losses[-100:]))
    return network.eval()


def _loss(network: Network, groups: Tensor, cases: Tensor, wanted: Tensor) -> Tensor:
    """Give the cross-entropy within each token's group. The arguments are [time, batch]."""
    inputs = network.groups(groups) + network.cases(cases)
    with autocast(inputs.device):
        inputs = inputs.to(half_precision(inputs.device) or inputs.dtype)
        states = network.body(inputs).flatten(0, 1)  # [tokens, width]
    members = network.members[groups.flatten()]  # [tokens, largest group]
    # Most groups are far smaller than the largest, so only real pairs are scored.
    token, slot = torch.nonzero((members >= 0) & (members[:, 1:2] >= 0), as_tuple=True)
    word = members[token, slot]
    products = states.float().index_select(0, token) * network.words.weight.index_select(0, word)
    pairs = products.sum(-1) + network.priors.index_select(0, word)
    scores = torch.where(members >= 0, 0.0, -1e4).index_put((token, slot), pairs)
    return functional.cross_entropy(scores, (members == wanted.reshape(-1, 1)).byte().argmax(-1))
