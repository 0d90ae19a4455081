"""Finds the FAQs nearest to a question, by meaning and by wording."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.lexical import Lexicon, expand_ranges
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.text.units import Unit

SHORTLIST = 12


class Matches(NamedTuple):
    """The best labels first, each with its similarities to the question."""

    labels: np.ndarray
    scores: np.ndarray
    nearest: np.ndarray  # the cosine to its nearest stored question
    wording: np.ndarray
    sizes: np.ndarray  # how many questions it has stored
    unknown: float  # the share of the question's words that no stored question has
    length: int


class FaqIndex:
    def __init__(self, arrays: Arrays, manifest: Manifest) -> None:
        intents = np.array([label.rpartition("/")[0] for label in manifest.labels])
        self._retrieval_groups = [np.flatnonzero(intents == name) for name in set(intents) if name]
        self._faq_vectors = arrays["faq_vectors"].astype(np.float32)
        self._questions = arrays["question_vectors"]
        self._scales = arrays["question_scales"]
        self._starts = arrays["question_starts"]
        self._lexicon = Lexicon(arrays, len(self._faq_vectors))
        self._lexical_weight = manifest.lexical_weight

    @staticmethod
    def arrays(faq_vectors: np.ndarray, questions: np.ndarray, labels: np.ndarray) -> Arrays:
        """Give the index's stored form. `questions` are unit vectors, sorted by their `labels`."""
        scales = np.abs(questions).max(axis=1) / 127
        return {
            "faq_vectors": faq_vectors.astype(np.float16),
            "question_vectors": np.round(questions / scales[:, None]).astype(np.int8),
            "question_scales": scales,
            "question_starts": np.searchsorted(labels, np.arange(len(faq_vectors) + 1)),
        }

    def search(self, sentence: np.ndarray, units: Sequence[Unit]) -> Matches:
        # einsum stays on this thread, where BLAS would wake a pool for so small a product.
        meaning = np.einsum("ij,j->i", self._faq_vectors, sentence)
        wording, unknown = self._lexicon.compare(units)
        weight = self._lexical_weight
        labels = np.arange(len(meaning))
        if len(labels) > SHORTLIST:
            rough = (1 - weight) * meaning + weight * wording
            labels = np.argpartition(-rough, SHORTLIST)[:SHORTLIST]
            # Rasa expects a best answer for each retrieval intent, however unlikely it is.
            leaders = [group[rough[group].argmax()] for group in self._retrieval_groups]
            labels = np.unique([*labels, *leaders])

        stored, sizes = expand_ranges(self._starts, labels)
        cosines = np.einsum("ij,j->i", self._questions[stored].astype(np.float32), sentence)
        nearest = np.maximum.reduceat(cosines * self._scales[stored], np.cumsum(sizes) - sizes)

        scores = (1 - weight) * (meaning[labels] + nearest) / 2 + weight * wording[labels]
        best = np.argsort(-scores, kind="stable")
        return Matches(
            labels[best],
            scores[best],
            nearest[best],
            wording[labels][best],
            sizes[best],
            unknown,
            len(units),
        )
