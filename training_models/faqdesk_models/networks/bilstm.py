"""ICTbot's classifier: pretrained word vectors and a BiLSTM. Vietnamese words are pyvi's."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from faqdesk_models.corpus import Corpus
from faqdesk_models.networks.embeddings import WordEmbedding, present_units
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import BiLstm, max_pool, take
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.text.units import SPELLING_BUCKETS

HIDDEN = 128
COMPOUND_WIDTH = 64


class BilstmEncoder(Encoder):
    learning_rate = 3e-3
    batch_size = 64

    def __init__(self, pretrained: SbertEncoder, corpus: Corpus) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self.syllables = WordEmbedding(pretrained)
        # "bàn là" (an iron) is more than "bàn" (a table) and "là" (to be).
        self.compounds = nn.Embedding(SPELLING_BUCKETS, COMPOUND_WIDTH)
        nn.init.zeros_(self.compounds.weight)
        self.dropout = nn.Dropout(0.2)
        self.lstm = BiLstm(self.syllables.width + COMPOUND_WIDTH, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, 2 * HIDDEN)
        self.state_width = 2 * HIDDEN + self.syllables.width
        self.sentence_width = 2 * HIDDEN

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        word_of, compound = inputs["words"][:, :, 0], inputs["words"][:, :, 1]  # [batch, units]
        places = torch.arange(word_of.shape[1], device=word_of.device)
        members = (word_of[:, None, :] == places[:, None]) * present_units(inputs)[:, None, :]
        sizes = members.sum(dim=2)  # [batch, words]
        present = sizes.clamp(max=1)

        syllables = self.syllables(inputs)
        words = members @ torch.cat([syllables, self.compounds(compound)], dim=2)
        states = self.lstm(self.dropout(words / sizes.clamp(min=1).sqrt()[:, :, None]), present)
        sentences = self.output(self.dropout(max_pool(states, present)))
        # An entity may begin inside a word, so a unit keeps its own vector too.
        return torch.cat([take(states, word_of), syllables], dim=2), sentences
