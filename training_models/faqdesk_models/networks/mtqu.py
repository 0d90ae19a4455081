"""MTQU: linguistic features, a two-layer BiLSTM, attention and pooling."""

import math
from collections.abc import Mapping

import torch
from torch import Tensor, nn

from faqdesk_models.corpus import Corpus
from faqdesk_models.inference.features import SHAPE_HINTS
from faqdesk_models.inference.linguistic import TAG_VALUES, Features
from faqdesk_models.networks.embeddings import WordEmbedding, present_units
from faqdesk_models.networks.maqa import CHARACTER_WIDTH, CharacterCnn
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import BiLstm, max_pool, mean_pool
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.text.units import SPELLING_BUCKETS

STEM_WIDTH = 64
# Stems start at zero, and must catch up with the pretrained vectors in a few hundred steps.
STEM_GAIN = 10
TAG_WIDTH = 12
HIDDEN = 128
LAYERS = 2
DROPOUT = 0.3
WORD_DROPOUT = 0.15


class MtquEncoder(Encoder):
    learning_rate = 3e-3
    swaps_mentions = True

    def __init__(self, pretrained: SbertEncoder, corpus: Corpus) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self.features = FeatureLayer(pretrained)
        widths = [self.features.width] + [2 * HIDDEN] * (LAYERS - 1)
        self.lstms = nn.ModuleList(BiLstm(width, HIDDEN) for width in widths)
        self.dropout = nn.Dropout(DROPOUT)
        self.query = nn.Sequential(nn.Linear(2 * HIDDEN, 2 * HIDDEN), nn.Tanh())
        self.output = nn.Linear(4 * HIDDEN, 2 * HIDDEN)
        self.state_width = self.features.width + 6 * HIDDEN
        self.sentence_width = 2 * HIDDEN

    def epochs(self, questions: int, labels: int) -> int:
        return max(4, min(30, round(400 / math.sqrt(questions))))

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        present, features = present_units(inputs), self.features(inputs)
        states = features
        for lstm in self.lstms:
            states = lstm(self.dropout(states), present)  # [batch, units, 2 * hidden]

        scores = self.query(states) @ states.transpose(1, 2) * (2 * HIDDEN) ** -0.5
        attended = (scores + 1e4 * (present[:, None, :] - 1)).softmax(dim=2) @ states
        pooled = torch.cat([max_pool(attended, present), mean_pool(attended, present)], dim=1)
        sentences = self.output(pooled)

        # Each tag is chosen in view of what the whole question asks.
        asked = sentences[:, None, :].expand(-1, states.shape[1], -1)
        return torch.cat([features, states, attended, asked], dim=2), sentences


class FeatureLayer(nn.Module):
    """Joins the vectors of a unit's token, its stem and each of its other features."""

    def __init__(self, pretrained: SbertEncoder) -> None:
        super().__init__()
        # In ELMo's place: pretrained subwords, and a word's letters
        self.tokens = WordEmbedding(pretrained)
        self.characters = CharacterCnn()
        self.stems = nn.Embedding(SPELLING_BUCKETS, STEM_WIDTH, padding_idx=0)
        nn.init.zeros_(self.stems.weight)
        self.forget = nn.Dropout1d(WORD_DROPOUT)
        self.tags = nn.ModuleList(
            nn.Embedding(TAG_VALUES, TAG_WIDTH, padding_idx=0) for _ in Features._fields[1:]
        )
        word_width = self.tokens.width + CHARACTER_WIDTH + STEM_WIDTH
        self.width = word_width + len(self.tags) * TAG_WIDTH + SHAPE_HINTS

    def forward(self, inputs: Mapping[str, Tensor]) -> Tensor:
        ids = inputs["features"]  # [batch, units, features]
        # Visitors use words that training never shows, so now and then a known one is hidden.
        word = [
            self.forget(self.tokens(inputs) / 2),
            self.characters(inputs["characters"]),
            self.forget(self.stems(ids[:, :, 0]) * STEM_GAIN),
        ]
        tags = [table(ids[:, :, i]) for i, table in enumerate(self.tags, start=1)]
        return torch.cat([*word, *tags, inputs["hints"][:, :, :SHAPE_HINTS]], dim=2)
