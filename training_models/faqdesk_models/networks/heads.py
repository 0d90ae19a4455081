"""MaQA's three heads: the FAQ, its topic and its entities."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchcrf import CRF

from faqdesk_models.inference.features import SHAPE_HINTS, WORD_BUCKETS
from faqdesk_models.inference.tags import Kind

NO_LABEL = -100


class FaqHead(nn.Module):
    """One vector for each FAQ, compared with the sentence by cosine."""

    SCALE = 20.0  # turns cosines into logits
    SOFT_SCALE = 10.0  # the same, where the runners-up must keep some chance

    def __init__(self, labels: int, width: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.zeros(labels, width))

    def forward(self, sentences: Tensor) -> Tensor:
        return sentences @ functional.normalize(self.vectors).T  # [batch, labels]

    def loss(
        self, sentences: Tensor, labels: Tensor, scale: float, margin: float, pull: float
    ) -> Tensor:
        """`pull` weighs a question's distance from its own FAQ, which counts even once it leads."""
        cosines, own = self(sentences), labels.clamp(min=0)[:, None]
        margins = torch.zeros_like(cosines).scatter_(1, own, margin)
        logits = scale * (cosines - margins)
        errors = functional.cross_entropy(logits, labels, ignore_index=NO_LABEL, reduction="none")
        distances = (1 - cosines.gather(1, own)[:, 0]) * (labels != NO_LABEL)
        return (errors + pull * distances).mean()

    def imitation_loss(self, sentences: Tensor, targets: Tensor) -> Tensor:
        """How far these vectors are from a teacher's, in direction and in the FAQs they choose."""
        wanted = (self.SOFT_SCALE * self(targets)).softmax(dim=1).detach()
        choices = functional.cross_entropy(self.SOFT_SCALE * self(sentences), wanted)
        return choices + self.SOFT_SCALE * (1 - (sentences * targets).sum(dim=1)).mean()

    def pair_loss(self, sentences: Tensor, labels: Tensor) -> Tensor:
        """How poorly each question of a batch ranks its own FAQ's questions above the rest."""
        itself = torch.eye(len(labels), dtype=torch.bool, device=labels.device)
        logits = (self.SOFT_SCALE * sentences @ sentences.T).masked_fill(itself, -1e4)
        paraphrases = ((labels[:, None] == labels) & ~itself).float()
        return functional.cross_entropy(logits, functional.normalize(paraphrases, p=1))


class TopicHead(nn.Module):
    """Classifies a latent variable: sampled in training, and its mean when answering."""

    HIDDEN = 128
    LATENT = 32
    # At full weight the KL term costs as much as a topic tells, and the latent collapses.
    KL_WEIGHT = 0.02

    def __init__(self, topics: int, width: int) -> None:
        super().__init__()
        self.encode = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, self.HIDDEN),
            nn.ReLU(),
            nn.Linear(self.HIDDEN, 2 * self.LATENT),
        )
        self.decode = nn.Sequential(
            nn.Linear(self.LATENT, self.HIDDEN),
            nn.ReLU(),
            nn.Linear(self.HIDDEN, self.HIDDEN),
            nn.Sigmoid(),
            nn.Linear(self.HIDDEN, topics),
        )

    def forward(self, sentences: Tensor) -> Tensor:
        mean = self.encode(sentences)[:, : self.LATENT]
        return self.decode(mean).softmax(dim=1)  # [batch, topics]

    def loss(self, sentences: Tensor, topics: Tensor) -> Tensor:
        mean, log_variance = self.encode(sentences).chunk(2, dim=1)  # [batch, latent] each
        latent = mean + (log_variance / 2).exp() * torch.randn_like(mean)
        errors = functional.cross_entropy(
            self.decode(latent), topics, ignore_index=NO_LABEL, reduction="none"
        )
        divergence = (mean**2 + log_variance.exp() - log_variance - 1).sum(dim=1) / 2
        return (errors + self.KL_WEIGHT * divergence).mean()


class EntityHead(nn.Module):
    """Scores BIO tags for each unit, from its state, its spelling and its patterns."""

    HIDDEN = 192
    WORD_WIDTH = 32
    PATTERN_TRUST = 5.0
    FORBIDDEN = -20.0

    def __init__(self, kinds: Sequence[Kind], patterns: Sequence[str], width: int) -> None:
        super().__init__()
        tags, hints = 2 * len(kinds) + 1, SHAPE_HINTS + 2 * len(patterns)
        self.words = nn.Embedding(WORD_BUCKETS, self.WORD_WIDTH)
        nn.init.zeros_(self.words.weight)
        self.mix = nn.Linear(width + self.WORD_WIDTH + hints, self.HIDDEN)
        self.context = nn.Conv1d(self.HIDDEN, self.HIDDEN, kernel_size=3, padding=1)
        self.dropout = nn.Dropout(0.1)
        self.emit = nn.Linear(self.HIDDEN, tags)
        self.emit_from_hints = nn.Linear(hints, tags, bias=False)
        self.crf = CRF(tags, batch_first=True)
        self._set_priors(kinds, patterns)

    @torch.no_grad()
    def _set_priors(self, kinds: Sequence[Kind], patterns: Sequence[str]) -> None:
        self.emit.bias[0] = 3.0  # most units are outside any entity
        self.emit_from_hints.weight.zero_()
        for index, (name, _, _) in enumerate(kinds):
            begin, inside = 2 * index + 1, 2 * index + 2
            self.crf.start_transitions[inside] = self.FORBIDDEN
            self.crf.transitions[:, inside] = self.FORBIDDEN
            self.crf.transitions[[begin, inside], inside] = 0.0
            # A pattern named after an entity must also find values that no example shows.
            if name in patterns:
                hint = SHAPE_HINTS + 2 * patterns.index(name)
                self.emit_from_hints.weight[[begin, inside], [hint, hint + 1]] = self.PATTERN_TRUST

    def forward(self, states: Tensor, unit_ids: Tensor, hints: Tensor) -> Tensor:
        # states: [batch, units, width]; unit_ids: [batch, units, 3]; hints: [batch, units, *]
        features = torch.cat([states, self.words(unit_ids[:, :, 2]), hints], dim=2)
        hidden = self.mix(self.dropout(features)).relu() * hints[:, :, :1]  # zero on padding
        hidden = hidden + self.context(hidden.transpose(1, 2)).transpose(1, 2).relu()
        return self.emit(hidden) + self.emit_from_hints(hints)  # [batch, units, tags]

    def loss(self, states: Tensor, unit_ids: Tensor, hints: Tensor, tags: Tensor) -> Tensor:
        emissions = self(states, unit_ids, hints)
        return -self.crf(emissions, tags, mask=hints[:, :, 0] > 0, reduction="mean")
