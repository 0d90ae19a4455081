"""ICTbot's figure 5: LSTMs read the bare letters, and another writes them with their marks."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.diacritics.seq2seq.spelling import LETTERS
from faqdesk_models.diacritics.tokens import CASES
from faqdesk_models.networks.recurrent import BiLstm

WIDTH = 128


class Encoder(nn.Module):
    def __init__(self, groups: int) -> None:
        super().__init__()
        self.letters = nn.Embedding(2 * len(LETTERS), WIDTH)
        # Knowing each letter's syllable spares a short training from learning to spell.
        self.groups = nn.Embedding(groups, WIDTH)
        self.cases = nn.Embedding(len(CASES), WIDTH)
        self.lower = BiLstm(WIDTH, WIDTH)
        self.upper = BiLstm(2 * WIDTH, WIDTH)
        self.bridge = nn.Linear(3 * WIDTH, WIDTH)
        self.between, self.last = nn.LayerNorm(2 * WIDTH), nn.LayerNorm(WIDTH)
        for table, spread in ((self.letters, 0.3), (self.groups, 0.3), (self.cases, 0.05)):
            nn.init.normal_(table.weight, std=spread)

    def forward(self, bare: Tensor, groups: Tensor, cases: Tensor, present: Tensor) -> Tensor:
        """Give each letter's state, [batch, letters, width]. The arguments are [batch, letters]."""
        inputs = self.letters(bare) + self.groups(groups) + self.cases(cases)
        lower = self.lower(inputs, present)
        states = lower + self.upper(self.between(lower), present)
        return self.last(self.bridge(torch.cat([inputs.to(states.dtype), states], dim=2)))


class Decoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.letters = nn.Embedding(len(LETTERS), WIDTH)
        self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
        self.mix = nn.Linear(2 * WIDTH, 2 * WIDTH)
        self.out = nn.Linear(WIDTH, len(LETTERS))
        nn.init.normal_(self.letters.weight, std=0.5)

    def forward(
        self,
        states: Tensor,  # [batch, letters, width], the encoder's at the same positions
        previous: Tensor,  # [batch, letters]
        marked: Tensor,  # [batch, letters]
        allowed: Tensor,  # [batch, letters, alphabet]
        hidden: Tensor,  # [1, batch, width]
        cell: Tensor,  # [1, batch, width]
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Give the log probability of each of `marked`, and the LSTM's state after them."""
        steps, (hidden, cell) = self.lstm(states + self.letters(previous), (hidden, cell))
        scores = self.out(functional.glu(self.mix(torch.cat([steps, states], dim=2)))).float()
        scores = torch.where(allowed, scores, -30.0).log_softmax(dim=2)
        return scores.gather(2, marked[:, :, None])[:, :, 0], hidden, cell


class Network(nn.Module):
    def __init__(self, groups: int) -> None:
        super().__init__()
        self.encoder, self.decoder = Encoder(groups), Decoder()

    def forward(
        self,
        bare: Tensor,
        groups: Tensor,
        cases: Tensor,
        present: Tensor,
        marked: Tensor,
        allowed: Tensor,
    ) -> Tensor:
        """Give each marked letter's log probability after those before it: [batch, letters]."""
        states = self.encoder(bare, groups, cases, present)
        previous = functional.pad(marked[:, :-1], (1, 0))  # 0 is the sentence's edge
        blank = states.new_zeros(1, len(states), WIDTH)
        return self.decoder(states, previous, marked, allowed, blank, blank)[0] * present
