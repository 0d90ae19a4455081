"""Restores a corpus outside Rasa, as the pipeline's DiacriticRestorer would."""

from collections.abc import Iterable
from dataclasses import replace

from faqdesk_models.corpus import Corpus
from faqdesk_models.diacritics.restorer import Restorer


def restore_corpus(
    corpus: Corpus, general: Restorer, answers: Iterable[str]
) -> tuple[Corpus, Restorer]:
    """Also gives the restorer that has learnt the bot's wording."""
    restorer = general.adapted([*(example.text for example in corpus.examples), *answers])
    restored = [
        replace(one, restored=restorer.restore_question(one.text)) for one in corpus.examples
    ]
    return replace(corpus, examples=restored), restorer
