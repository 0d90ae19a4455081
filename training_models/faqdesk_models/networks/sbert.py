"""The default architecture: a pretrained sentence-transformers encoder, fine-tuned."""

import logging
import math
import os
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from faqdesk_models.corpus import Corpus
from faqdesk_models.errors import EncoderError
from faqdesk_models.inference.contrast import FEW_FAQS
from faqdesk_models.networks.dropout import use_pooled_dropout
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import take
from faqdesk_models.networks.vocabulary import FrozenEmbedding, prune, scripts_of

# Rasa brings TensorFlow, which transformers would otherwise import too.
os.environ.setdefault("USE_TF", "0")
from sentence_transformers import SentenceTransformer

logging.getLogger("sentence_transformers").setLevel(logging.WARNING)

SMALL_BOT = 3000  # questions
DEEP = 12  # layers
# With few questions an FAQ, the encoder cannot learn to pass over the words that all FAQs use.
# So they lose up to this share of their weight in the sentence's vector.
DISCOUNT = 0.9
PULL = 6.0  # the full weight of a question's distance from its own FAQ, in the loss


class SbertEncoder(Encoder):
    pooling_weights: Tensor | None
    learning_rate = 2e-4
    most_in_gpu_batch = 128

    def __init__(self, name: str, corpus: Corpus) -> None:
        super().__init__()
        self.model = _load(name)
        transformer = self.model[0].auto_model
        scripts = scripts_of(corpus.language, (example.text for example in corpus.examples))
        self.tokenizer, kept = prune(self.model.tokenizer.backend_tokenizer, scripts)
        embeddings = transformer.get_input_embeddings().weight.detach()
        transformer.set_input_embeddings(FrozenEmbedding(embeddings[kept]))
        transformer.pooler = None
        # Loaded weights are views of their file, and would keep its whole vocabulary in memory.
        for weights in self.model.parameters():
            weights.data = weights.data.clone()
        use_pooled_dropout(transformer)
        # An encoder that pools only its first token may leave all its last states alike.
        modes = [getattr(step, "pooling_mode", None) for step in self.model]
        transformer.config.output_hidden_states = "cls" in modes
        self.state_width = 2 * transformer.config.hidden_size
        if transformer.config.model_type == "bert":
            self.bert_shape = transformer.config.num_attention_heads, transformer.config.hidden_size
        self.sentence_width = self.model.get_embedding_dimension()
        self._has_entities = any(example.entities for example in corpus.examples)
        if len(corpus.examples) < SMALL_BOT:
            self.swaps_mentions, self.entity_emphasis = True, 2.5
        self.register_buffer("pooling_weights", None)

    def prepare(self, corpus: Corpus) -> "SbertEncoder":
        """Set the encoder up to learn this corpus's FAQs."""
        transformer = self.model[0].auto_model
        size = len(corpus.examples), len(corpus.labels)
        if self.bert_shape and (len(transformer.encoder.layer) >= DEEP or self.epochs(*size) > 2):
            # The lower third takes a quarter of the time, and only many questions teach it much.
            lower = transformer.encoder.layer[: len(transformer.encoder.layer) // 3]
            for part in (transformer.embeddings, lower):
                part.requires_grad_(False)
        self.faq_pull = self._pull(*size)
        unlearnt = 1 - self.pace(*size)
        # A dense layer after the pooling would not bear a change of scale.
        if unlearnt and not any(list(step.parameters()) for step in list(self.model)[1:]):
            self.pooling_weights = 1 - DISCOUNT * unlearnt * self._commonness(corpus)
        return self

    def _pull(self, questions: int, labels: int) -> float:
        """It helps many FAQs with few questions. Few FAQs would collapse all else to few points."""
        many_faqs = np.interp(labels, (20, 40), (0, 1))
        few_questions = np.interp(questions / labels, (1, 3, 20, 40), (0, 1, 1, 0))
        return float(PULL * many_faqs * few_questions)

    def _commonness(self, corpus: Corpus) -> Tensor:
        """Give each subword a share that grows with the labels that use it, from 0 toward 1."""
        self.tokenizer.no_padding()
        texts = [(example.restored or example.text).lower() for example in corpus.examples]
        encoded = zip(corpus.examples, self.tokenizer.encode_batch(texts), strict=True)
        uses = {(example.label, piece) for example, pieces in encoded for piece in pieces.ids}
        pieces = torch.tensor([piece for _, piece in uses])
        labels = pieces.bincount(minlength=len(self.token_embeddings.table))
        return labels.log1p() / math.log1p(len(corpus.labels) + FEW_FAQS)

    @property
    def token_embeddings(self) -> FrozenEmbedding:
        return self.model[0].auto_model.get_input_embeddings()

    def epochs(self, questions: int, labels: int) -> int:
        """The fewer questions an FAQ has, the more often each must be seen, within a budget."""
        usual = max(2, round(min(8, 13 / math.sqrt(questions / labels), 80_000 / questions)))
        # The entity head starts from nothing, and needs its steps however small the bot.
        return max(usual, min(10, 5400 // questions)) if self._has_entities else usual

    def pace(self, questions: int, labels: int) -> float:
        """With one question an FAQ there is no paraphrase to learn from, and much to forget."""
        return max(0.05, min(1.0, (questions / labels - 1) / 5))

    def adapt(self, accuracy: float) -> None:
        """Move an encoder that suits the bot gently: it then refuses better. Move others firmly."""

        def between(firm: float, gentle: float) -> float:
            return float(np.interp(accuracy, (0.55, 0.75), (firm, gentle)))

        self.learning_rate = between(3e-4, self.learning_rate)
        self.faq_scale = between(12, self.faq_scale)
        self.faq_margin = between(0.3, self.faq_margin)

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """A unit's state joins its first and last subword's. Without units, they are subwords'."""
        transformer, *pooling = self.model
        output = transformer({"input_ids": inputs["ids"], "attention_mask": inputs["mask"]})
        states = output["token_embeddings"]
        if self.pooling_weights is not None:
            output["token_embeddings"] = states * self.pooling_weights[inputs["ids"]][:, :, None]
        for step in pooling:
            output = step(output)
        if layers := output.get("all_layer_embeddings"):
            states = layers[2 * len(layers) // 3]
        if "unit_ids" in inputs:
            edges = [take(states, inputs["unit_ids"][:, :, side]) for side in (0, 1)]
            states = torch.cat(edges, dim=2)
        return states, output["sentence_embedding"]


def _load(name: str) -> SentenceTransformer:
    if name.startswith((".", "/")) and not Path(name).is_dir():
        raise EncoderError(f"The encoder folder '{name}' does not exist. Correct `encoder:`.")
    failure = None
    # The cache comes first: asking the hub about each file costs seconds, and more when offline.
    for cached_only in (True, False):
        try:
            return SentenceTransformer(
                name,
                device="cpu",
                local_files_only=cached_only,
                model_kwargs={"attn_implementation": "eager"},
            ).float()
        except (OSError, ValueError) as error:
            failure = error
    raise EncoderError(
        f"The encoder '{name}' cannot be loaded. Check its name and the connection to "
        "huggingface.co, or set `encoder:` to a folder that holds a copy of it. "
        f"The cause: {str(failure).strip().splitlines()[0]}"
    ) from failure
