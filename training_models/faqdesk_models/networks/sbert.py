"""The default architecture: a pretrained sentence-transformers encoder, fine-tuned."""

import logging
import os
from pathlib import Path

from torch import Tensor

from faqdesk_models.corpus import Corpus
from faqdesk_models.errors import EncoderError
from faqdesk_models.networks.multitask import Encoder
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
        self.state_width = transformer.config.hidden_size
        self.sentence_width = self.model.get_embedding_dimension()

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model({"input_ids": ids, "attention_mask": mask})
        return output["token_embeddings"], output["sentence_embedding"]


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
