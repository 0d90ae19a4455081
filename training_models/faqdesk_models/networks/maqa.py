"""MaQA's light encoder: word and character embeddings, a Transformer, a BiGRU and a shared FFNN."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.corpus import Corpus
from faqdesk_models.inference.inputs import CHARACTER_BUCKETS
from faqdesk_models.networks.embeddings import WordEmbedding, present_units, run_rnn
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.text.units import MAX_UNITS

WIDTH = 192
LAYERS = 2
HEADS = 2
RECURRENT = 96
CHARACTER_WIDTH = 48


class MaqaEncoder(Encoder):
    learning_rate = 1.5e-3
    batch_size = 64
    is_distilled = True

    def __init__(self, pretrained: SbertEncoder, corpus: Corpus) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self.state_width = 2 * RECURRENT
        self.sentence_width = pretrained.sentence_width
        self.words = WordEmbedding(pretrained)
        self.characters = CharacterCnn()
        self.project = nn.Linear(self.words.width + CHARACTER_WIDTH, WIDTH)
        self.cls = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.positions = nn.Embedding(MAX_UNITS, WIDTH)
        nn.init.normal_(self.positions.weight, std=0.05)
        self.transformer = nn.ModuleList(TransformerLayer() for _ in range(LAYERS))
        self.norm = nn.LayerNorm(WIDTH)
        self.gru = nn.GRU(WIDTH, RECURRENT, batch_first=True, bidirectional=True)
        self.ffnn = nn.Sequential(
            nn.Linear(WIDTH + self.state_width, self.sentence_width),
            nn.ReLU(),
            nn.Linear(self.sentence_width, self.sentence_width),
        )
        # Not in the paper: a short way from the word vectors, for words that training never shows.
        self.importance = nn.Linear(WIDTH, 1)
        self.shortcut = nn.Linear(self.words.width, self.sentence_width)
        nn.init.eye_(self.shortcut.weight)

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        present, words = present_units(inputs), self.words(inputs)
        embedded = self.project(torch.cat([words, self.characters(inputs["characters"])], dim=2))
        places = torch.arange(embedded.shape[1], device=embedded.device)
        cls = self.cls.expand(embedded.shape[0], -1, -1)
        states = torch.cat([cls, embedded + self.positions(places)], dim=1)  # [batch, 1 + units, *]
        hidden_keys = (functional.pad(present, (1, 0), value=1.0) - 1) * 1e4
        for layer in self.transformer:
            states = layer(states, hidden_keys[:, None, None, :])
        states = self.norm(states)
        sequential, last = run_rnn(self.gru, states[:, 1:], present)

        weights = (self.importance(states[:, 1:]) + hidden_keys[:, 1:, None]).softmax(dim=1)
        shared = self.ffnn(torch.cat([states[:, 0], last], dim=1))
        return sequential, shared + self.shortcut((weights * words).sum(dim=1))


class CharacterCnn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Embedding(CHARACTER_BUCKETS, 16, padding_idx=0)
        self.convolution = nn.Conv1d(16, CHARACTER_WIDTH, kernel_size=3, padding=1)

    def forward(self, characters: Tensor) -> Tensor:
        embedded = self.embedding(characters.flatten(0, 1))  # [batch * units, characters, 16]
        pooled = self.convolution(embedded.transpose(1, 2)).amax(dim=2)
        return pooled.reshape(characters.shape[0], -1, CHARACTER_WIDTH)


class TransformerLayer(nn.Module):
    """Written out, as tracing torch's own layer fixes the sentence's length in the export."""

    def __init__(self) -> None:
        super().__init__()
        self.attend = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.merge = nn.Linear(WIDTH, WIDTH)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )

    def forward(self, states: Tensor, hidden_keys: Tensor) -> Tensor:
        batch, size = states.shape[0], WIDTH // HEADS
        by_head = self.attend(states).reshape(batch, -1, 3 * HEADS, size).transpose(1, 2)
        queries, keys, values = by_head.split(HEADS, dim=1)  # [batch, heads, steps, size] each
        attention = (queries @ keys.transpose(2, 3) * size**-0.5 + hidden_keys).softmax(dim=3)
        states = states + self.merge((attention @ values).transpose(1, 2).reshape(batch, -1, WIDTH))
        return states + self.feed_forward(states)
