"""Layers that the word-level architectures share."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from faqdesk_models.inference.features import WORD_BUCKETS
from faqdesk_models.networks.sbert import SbertEncoder


def present_units(inputs: Mapping[str, Tensor]) -> Tensor:
    """Give 1 for a unit and 0 for padding: [batch, units]."""
    return inputs["hints"][:, :, 0]


class WordEmbedding(nn.Module):
    """A unit's pretrained vector, which is the mean of its subwords', plus a learnt correction."""

    def __init__(self, pretrained: SbertEncoder) -> None:
        super().__init__()
        self.subwords = pretrained.token_embeddings
        self.width = self.subwords.table.shape[1]
        # Pretrained vectors are short, as a layer norm used to follow them.
        sample = self.subwords(torch.arange(0, len(self.subwords.table), 7))
        self._scale = 1 / sample.std().item()
        self.correction = nn.Embedding(WORD_BUCKETS, 32)
        nn.init.zeros_(self.correction.weight)
        self.widen = nn.Linear(32, self.width, bias=False)

    def forward(self, inputs: Mapping[str, Tensor]) -> Tensor:
        ids, unit_ids = inputs["ids"], inputs["unit_ids"]
        places = torch.arange(ids.shape[1], device=ids.device)
        inside = ((unit_ids[:, :, :1] <= places) & (places <= unit_ids[:, :, 1:2])).float()
        shares = inside * self._scale / inside.sum(dim=2, keepdim=True)  # [batch, units, subwords]
        return shares @ self.subwords(ids) + self.widen(self.correction(unit_ids[:, :, 2]))


def run_rnn(rnn: nn.RNNBase, states: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
    """Run a bidirectional, batch-first RNN that skips padding.

    Gives its states [batch, steps, 2 * hidden], and both directions' last [batch, 2 * hidden].
    """
    lengths = present.sum(dim=1).long().clamp(min=1).cpu()
    packed = pack_padded_sequence(states.float(), lengths, batch_first=True, enforce_sorted=False)
    with torch.autocast(states.device.type, enabled=False):
        outputs = pad_packed_sequence(rnn(packed)[0], batch_first=True)[0]
    # Read from the states, as the exporter fails on a packed RNN whose states go unused.
    forward, backward = outputs.chunk(2, dim=2)
    ends = (lengths - 1).to(states.device)[:, None, None].expand(-1, 1, rnn.hidden_size)
    return outputs, torch.cat([forward.gather(1, ends)[:, 0], backward[:, 0]], dim=1)
