"""One encoder under the three heads, with their weighted joint loss."""

from collections.abc import Mapping, Sequence

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.networks.heads import EntityHead, FaqHead, TopicHead
from faqdesk_models.options import Options


class Encoder(nn.Module):
    """What an architecture provides. `forward(ids, mask)` gives two tensors: the subwords' states
    [batch, subwords, state_width], and the sentences' vectors [batch, sentence_width].
    """

    tokenizer: Tokenizer
    state_width: int
    sentence_width: int
    learning_rate: float


class MultiTaskNetwork(nn.Module):
    def __init__(self, encoder: Encoder, manifest: Manifest, patterns: Sequence[str]) -> None:
        super().__init__()
        self.encoder = encoder
        self.faq = FaqHead(len(manifest.labels), encoder.sentence_width)
        topics, kinds = manifest.topics, manifest.entity_kinds
        self.topic = TopicHead(len(topics), encoder.sentence_width) if topics else None
        self.entities = EntityHead(kinds, patterns, encoder.state_width) if kinds else None

    def encode(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        states, sentences = self.encoder(inputs["ids"], inputs["mask"])
        return states.float(), functional.normalize(sentences.float())

    def forward(self, inputs: Mapping[str, Tensor]) -> dict[str, Tensor]:
        """What the export computes. FAQs are scored from `sentences`, by the index."""
        states, sentences = self.encode(inputs)
        outputs = {"sentences": sentences}
        if self.topic:
            outputs["topics"] = self.topic(sentences)
        if self.entities:
            outputs["emissions"] = self.entities(states, inputs["unit_ids"], inputs["hints"])
        return outputs

    def loss(self, batch: Mapping[str, Tensor], options: Options) -> Tensor:
        states, sentences = self.encode(batch)
        # Half precision is too coarse for cosines and for the CRF's sums.
        with torch.autocast(states.device.type, enabled=False):
            total = options.faq_weight * self.faq.loss(sentences, batch["labels"])
            if self.topic:
                total += options.topic_weight * self.topic.loss(sentences, batch["topics"])
            if self.entities:
                total += options.entity_weight * self.entities.loss(
                    states, batch["unit_ids"], batch["hints"], batch["tags"]
                )
        return total
