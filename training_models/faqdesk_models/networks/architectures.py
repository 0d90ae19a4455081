"""The encoder that each value of `architecture:` stands for."""

from collections.abc import Callable

from faqdesk_models.corpus import Corpus
from faqdesk_models.networks.bilstm import BilstmEncoder
from faqdesk_models.networks.maqa import MaqaEncoder
from faqdesk_models.networks.mtqu import MtquEncoder
from faqdesk_models.networks.multitask import Encoder
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.networks.siamese import SiameseEncoder

# Each starts from the pretrained encoder, of which most take only the token embeddings.
ARCHITECTURES: dict[str, Callable[[SbertEncoder, Corpus], Encoder]] = {
    "sbert": lambda pretrained, corpus: pretrained,
    "maqa": MaqaEncoder,
    "mtqu": MtquEncoder,
    "bilstm": BilstmEncoder,
    "siamese": SiameseEncoder,
}
