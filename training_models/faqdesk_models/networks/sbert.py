"""The default architecture: a pretrained sentence-transformers encoder, fine-tuned."""

import logging
import math
import os
from collections.abc import Mapping
from pathlib import Path

import torch
from torch import Tensor

from faqdesk_models.corpus import Corpus
from faqdesk_models.errors import EncoderError
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.recurrent import take
from faqdesk_models.networks.vocabulary import FrozenEmbedding, prune, scripts_of

# Rasa brings TensorFlow, which transformers would otherwise import too.
os.environ.setdefault("USE_TF", "0")
from sentence_transformers import SentenceTransformer

logging.getLogger("sentence_transformers").setLevel(logging.WARNING)


class SbertEncoder(Encoder):
    learning_rate = 1.5e-4

    def __init__(self, name: str, corpus: Corpus) -> None:
        super().__init__()
        self.model = _load(name)
        transformer = self.model[0].auto_model
        scripts = scripts_of(corpus.language, (example.text for example in corpus.examples))
        self.tokenizer, kept = prune(self.model.tokenizer.backend_tokenizer, scripts)
        embeddings = transformer.get_input_embeddings().weight.detach()
        transformer.set_input_embeddings(FrozenEmbedding(embeddings[kept]))
        transformer.pooler = None
        self.state_width = 2 * transformer.config.hidden_size
        if transformer.config.model_type == "bert":
            self.bert_shape = transformer.config.num_attention_heads, transformer.config.hidden_size
        self.sentence_width = self.model.get_embedding_dimension()

    @property
    def token_embeddings(self) -> FrozenEmbedding:
        return self.model[0].auto_model.get_input_embeddings()

    def epochs(self, questions: int, labels: int) -> int:
        """The fewer questions an FAQ has, the more often each must be seen, within a budget."""
        return max(2, round(min(8, 20 / math.sqrt(questions / labels), 80_000 / questions)))

    def pace(self, questions: int, labels: int) -> float:
        """With one question an FAQ there is no paraphrase to learn from, and much to forget."""
        return max(0.05, min(1.0, (questions / labels - 1) / 5))

    def forward(self, inputs: Mapping[str, Tensor]) -> tuple[Tensor, Tensor]:
        """A unit's state joins its first and last subword's. Without units, they are subwords'."""
        output = self.model({"input_ids": inputs["ids"], "attention_mask": inputs["mask"]})
        states = output["token_embeddings"]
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
