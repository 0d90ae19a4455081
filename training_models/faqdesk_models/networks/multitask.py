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
    """What an architecture provides.

    `forward` takes the featurizer's inputs by name, and gives two tensors: the units' states
    [batch, units, state_width], and the sentences' vectors [batch, sentence_width].
    """

    tokenizer: Tokenizer
    state_width: int
    sentence_width: int
    learning_rate: float
    batch_size = 32
    most_in_gpu_batch = 32
    faq_scale = 20.0
    faq_margin = 0.15
    faq_pull = 0.0
    entity_emphasis = 1.0
    bert_shape: tuple[int, int] | None = None  # its heads and width, if it is a BERT
    is_distilled = False  # whether it learns from a fine-tuned `sbert` of the same bot
    is_reranker = False  # whether it learns from pairs, and orders what TF-IDF recalls
    swaps_mentions = False  # whether it trains with entities swapped among questions

    def epochs(self, questions: int, labels: int) -> int:
        """A network that starts from nothing needs some hundred steps, however small the bot."""
        return max(5, min(30, 30_000 // questions))

    def pace(self, questions: int, labels: int) -> float:
        """The share of its learning rate that suits a bot of this size."""
        return 1.0

    def adapt(self, accuracy: float) -> None:
        """Choose how to learn, by the share of the questions that it gets right untrained."""


class MultiTaskNetwork(nn.Module):
    def __init__(self, encoder: Encoder, manifest: Manifest, patterns: Sequence[str]) -> None:
        super().__init__()
        self.encoder = encoder
        self.faq = FaqHead(len(manifest.labels), encoder.sentence_width)
        topics, kinds = manifest.topics, manifest.entity_kinds
        self.topic = TopicHead(len(topics), encoder.sentence_width) if topics else None
        self.entities = EntityHead(kinds, patterns, encoder.state_width) if kinds else None

    def encode(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        states, sentences = self.encoder(inputs)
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
            total = options.faq_weight * self._faq_loss(sentences, batch)
            if self.topic:
                total += options.topic_weight * self.topic.loss(sentences, batch["topics"])
            if self.entities:
                weight = options.entity_weight * self.encoder.entity_emphasis
                total += weight * self.entities.loss(
                    states, batch["unit_ids"], batch["hints"], batch["tags"]
                )
        return total

    def _faq_loss(self, sentences: Tensor, batch: Mapping[str, Tensor]) -> Tensor:
        encoder, labels = self.encoder, batch["labels"]
        total = self.faq.loss(
            sentences, labels, encoder.faq_scale, encoder.faq_margin, encoder.faq_pull
        )
        if "targets" in batch:
            total += self.faq.imitation_loss(sentences, batch["targets"])
        if encoder.is_reranker:
            total += self.faq.pair_loss(sentences, labels)
        return total
