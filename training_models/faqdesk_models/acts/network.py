"""The network of "Question and Answer Classification with Deep Contextualized Transformer".

subwords -> Transformer -> BiGRU -> context-aware self-attention -> conversation RNN -> act
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import take

WIDTH = 96  # of each direction of a GRU
ATTENTION_WIDTH = 64
ATTENTION_HOPS = 2
OWN_EMBEDDINGS = (16384, 64)
DROPOUT = 0.1


class BiGRU(nn.Module):
    """Reads each row backwards from its own end, so that padding changes nothing."""

    def __init__(self, input_width: int) -> None:
        super().__init__()
        self.forwards = nn.GRU(input_width, WIDTH, batch_first=True)
        self.backwards = nn.GRU(input_width, WIDTH, batch_first=True)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        mirrored = mask.sum(dim=1, keepdim=True) - mask.cumsum(dim=1)  # [rows, steps]
        behind = take(self.backwards(take(inputs, mirrored))[0], mirrored)
        return torch.cat([self.forwards(inputs)[0], behind], dim=2)


class ActNetwork(nn.Module):
    def __init__(self, encoder: Encoder, acts: int) -> None:
        super().__init__()
        self.encoder = encoder
        # The encoder's table is frozen, and was not made to tell "uh-huh" from "huh".
        self.own_embeddings = nn.Embedding(*OWN_EMBEDDINGS)
        nn.init.normal_(self.own_embeddings.weight, std=0.1)
        subword_width = encoder.state_width // 2  # a unit's state joins two subwords'
        self.words = BiGRU(subword_width + OWN_EMBEDDINGS[1])
        self.history = nn.GRU(2 * WIDTH, ATTENTION_WIDTH, batch_first=True)
        self.w1 = nn.Linear(2 * WIDTH, ATTENTION_WIDTH)
        self.w2 = nn.Linear(ATTENTION_WIDTH, ATTENTION_HOPS, bias=False)
        self.w3 = nn.Linear(ATTENTION_WIDTH, ATTENTION_WIDTH, bias=False)
        self.sentence = nn.Sequential(
            nn.Linear(ATTENTION_HOPS * 2 * WIDTH, 2 * WIDTH),
            nn.LayerNorm(2 * WIDTH),
            nn.Dropout(DROPOUT),
        )
        self.turns = nn.Embedding(2, 2 * WIDTH)
        nn.init.normal_(self.turns.weight, std=0.5)
        self.conversation = BiGRU(2 * WIDTH)
        self.output = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(4 * WIDTH, acts))

    def read_words(self, ids: Tensor, mask: Tensor) -> Tensor:
        """[sentences, subwords] -> H [sentences, subwords, 2 WIDTH]"""
        states = self.encoder({"ids": ids, "mask": mask})[0].float()
        own = self.own_embeddings(ids % OWN_EMBEDDINGS[0])
        return self.words(torch.cat([states, own], dim=2), mask).float()

    def label(self, words: Tensor, mask: Tensor, turns: Tensor, said: Tensor) -> Tensor:
        """Give the logits [conversations, sentences, acts].

        `words` and `mask` are [conversations, sentences, subwords, ...]. `turns` marks where the
        speaker changes, and `said` tells a sentence from padding.
        """
        mask = mask.unsqueeze(3)
        means = (words * mask).sum(dim=2) / mask.sum(dim=2).clamp(min=1)
        earlier = functional.pad(self.history(means)[0][:, :-1], (0, 0, 1, 0))  # g[i - 1]
        scores = self.w2(torch.tanh(self.w1(words) + self.w3(earlier).unsqueeze(2)))
        attention = scores.masked_fill(mask == 0, -1e4).softmax(dim=2)
        sentences = self.sentence((attention.transpose(2, 3) @ words).flatten(2))
        context = self.conversation(sentences + self.turns(turns), said)
        return self.output(torch.cat([sentences, context], dim=2))

    def forward(self, inputs: Mapping[str, Tensor]) -> dict[str, Tensor]:
        """What the export computes: the chances of one conversation's acts."""
        mask, turns = inputs["mask"], inputs["turns"].transpose(0, 1)
        words = self.read_words(inputs["ids"], mask)
        logits = self.label(words.unsqueeze(0), mask.unsqueeze(0), turns, torch.ones_like(turns))
        return {"acts": logits[0].softmax(dim=1)}
