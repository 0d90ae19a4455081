"""The encoder that each value of `architecture:` stands for."""

from collections.abc import Callable

from faqdesk_models.corpus import Corpus
from faqdesk_models.networks.maqa import MaqaEncoder
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.sbert import SbertEncoder

# Each starts from the pretrained encoder, of which most take only the token embeddings.
ARCHITECTURES: dict[str, Callable[[SbertEncoder, Corpus], Encoder]] = {
    "sbert": lambda pretrained, corpus: pretrained,
    "maqa": MaqaEncoder,
}
