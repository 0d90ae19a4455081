"""The tagger's network: from words without marks to a score for each way of marking them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.diacritics.tokens import CASES
from faqdesk_models.diacritics.vocabulary import Vocabulary

WIDTH = 256
OUTPUT_WIDTH = 128


class Convolution(nn.Module):
    """A gated residual block over each token and its two neighbours."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        # A matrix product over shifted copies is faster than Conv1d on a CPU, and quantizes better.
        self.mix = nn.Linear(3 * WIDTH, 2 * WIDTH, bias=False)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)
        nn.init.zeros_(self.out.weight)

    def forward(self, states: Tensor) -> Tensor:  # [time, batch, width]
        normed = self.norm(states)
        blank = torch.zeros_like(normed[:1])
        before, after = torch.cat([blank, normed[:-1]]), torch.cat([normed[1:], blank])
        mixed = self.mix(torch.cat([before, normed, after], dim=-1))
        return states + self.out(functional.glu(mixed))


class Recurrence(nn.Module):
    """A residual BiLSTM, which carries the subject and the register across the sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True)
        self.out = nn.Linear(WIDTH, WIDTH, bias=False)

    def forward(self, states: Tensor) -> Tensor:  # [time, batch, width]
        return states + self.out(self.lstm(self.norm(states))[0])


class Network(nn.Module):
    members: Tensor  # [groups, largest group], word numbers padded with -1

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.groups = nn.Embedding(len(vocabulary.groups), WIDTH)
        self.cases = nn.Embedding(len(CASES), WIDTH)
        self.body = nn.Sequential(
            Convolution(),
            Recurrence(),
            Convolution(),
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, OUTPUT_WIDTH),
        )
        self.words = nn.Embedding(len(vocabulary), OUTPUT_WIDTH)
        self.priors = nn.Parameter(torch.zeros(len(vocabulary)))
        nn.init.normal_(self.groups.weight, std=0.3)
        nn.init.normal_(self.cases.weight, std=0.05)
        nn.init.normal_(self.words.weight, std=0.02)
        groups = [torch.tensor(group) for group in vocabulary.groups]
        padded = nn.utils.rnn.pad_sequence(groups, batch_first=True, padding_value=-1)
        self.register_buffer("members", padded)

    def forward(self, groups: Tensor, cases: Tensor) -> tuple[Tensor, Tensor]:
        """Give one sentence's scores, [time, largest group] with 0 for the best, and states."""
        states = self.body((self.groups(groups) + self.cases(cases))[:, None])  # [time, 1, width]
        members = self.members[groups]
        scores = (self.words(members.clamp(min=0)) * states).sum(-1) + self.priors[members]
        scores = scores.masked_fill(members < 0, -1e4)
        return scores - scores.amax(-1, keepdim=True), states[:, 0]
