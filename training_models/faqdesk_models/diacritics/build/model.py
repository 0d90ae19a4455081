"""Puts the general model together."""

from faqdesk_models.diacritics.archive import Contents, pack
from faqdesk_models.diacritics.build.corpus import Corpus
from faqdesk_models.diacritics.build.export import export
from faqdesk_models.diacritics.build.network import Network
from faqdesk_models.diacritics.ngrams import Ngrams


def assemble(corpus: Corpus, network: Network) -> bytes:
    formal = Ngrams.estimate(corpus.words)
    everyday = Ngrams.estimate(corpus.words[corpus.everyday], caution=1.0)
    return pack(Contents(corpus.vocabulary.words, [formal, everyday], export(network)))
