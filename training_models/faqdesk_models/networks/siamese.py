"""One twin of the Siamese network: character vectors, a BiLSTM and a dense layer.

Both twins are this network. It learns from `training.pairs`, and `inference.reranking` compares its
vectors by cosine.
"""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.corpus import Corpus
from faqdesk_models.inference.inputs import CODE_POINTS
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import BiLstm, max_pool, take
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.networks.vocabulary import FrozenEmbedding

CHARACTER_WIDTH = 100
LEARNT_CHARACTERS = 4096
HIDDEN = 128
DENSE = 128
ROWS_AT_ONCE = 16


class SiameseEncoder(Encoder):
    learning_rate = 6e-3
    batch_size = 64
    is_reranker = True

    def __init__(self, pretrained: SbertEncoder, corpus: Corpus) -> None:
        super().__init__()
        self.tokenizer = pretrained.tokenizer
        self.characters = CharacterEmbedding(pretrained)
        self.lstm = BiLstm(CHARACTER_WIDTH, HIDDEN)
        self.dropout = nn.Dropout(0.1)
        self.dense = nn.Linear(2 * HIDDEN, DENSE)
        self.state_width = 4 * HIDDEN
        self.sentence_width = DENSE

    def epochs(self, questions: int, labels: int) -> int:
        """It must learn words from their letters first."""
        return max(8, super().epochs(questions, labels))

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        read = self._read_by_length if self.training else self._read
        units, pooled = read(inputs["text"], inputs["unit_edges"])
        return units, self.dense(self.dropout(pooled))

    def _read(self, text: Tensor, edges: Tensor) -> tuple[Tensor, Tensor]:
        present = (text > 0).float()
        states = self.lstm(self.characters(text), present)  # [batch, characters, 2 * hidden]
        units = torch.cat([take(states, edges[:, :, side]) for side in (0, 1)], dim=2)
        return units, max_pool(states, present)

    def _read_by_length(self, text: Tensor, edges: Tensor) -> tuple[Tensor, Tensor]:
        """Paired questions differ in length, and most of their batch would be padding."""
        lengths = (text > 0).sum(dim=1)
        order = lengths.argsort()
        parts = [
            self._read(text[rows, : max(1, int(lengths[rows].max()))], edges[rows])
            for rows in order.split(ROWS_AT_ONCE)
        ]
        units, pooled = (torch.cat(part)[order.argsort()] for part in zip(*parts, strict=True))
        return units, pooled


class CharacterEmbedding(nn.Module):
    """The pretrained vector of a character as a token of its own, plus a learnt correction."""

    rows: Tensor

    def __init__(self, pretrained: SbertEncoder) -> None:
        super().__init__()
        pieces = pretrained.tokenizer.get_vocab()
        known = sorted(piece for piece in pieces if len(piece) == 1 and ord(piece) < CODE_POINTS)
        vectors = pretrained.token_embeddings(torch.tensor([pieces[piece] for piece in known]))
        vectors = vectors - vectors.mean(dim=0)
        # Row 0 is for the characters that the encoder lacks.
        self.pretrained = FrozenEmbedding(functional.pad(vectors / vectors.std(), (0, 0, 1, 0)))
        self.register_buffer("rows", torch.zeros(CODE_POINTS, dtype=torch.int32))
        self.rows[[ord(piece) for piece in known]] = torch.arange(1, len(known) + 1).int()
        self.narrow = nn.Linear(vectors.shape[1], CHARACTER_WIDTH, bias=False)
        self.correction = nn.Embedding(LEARNT_CHARACTERS, CHARACTER_WIDTH)
        nn.init.normal_(self.correction.weight, std=0.1)

    def forward(self, text: Tensor) -> Tensor:
        if not self.training:
            return self._embed(text)
        # A batch repeats a few characters many times.
        distinct, places = text.unique(return_inverse=True)
        return functional.embedding(places, self._embed(distinct))

    def _embed(self, text: Tensor) -> Tensor:
        pretrained = self.narrow(self.pretrained(self.rows[text].long()))
        return pretrained + self.correction(text % LEARNT_CHARACTERS)
