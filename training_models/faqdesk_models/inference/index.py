"""Finds the FAQs nearest to a question, by meaning and by wording."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.lexical import Lexicon, expand_ranges
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.text.units import Unit

SHORTLIST = 12
_SHORTLIST_WORDING = 0.25
# In a bot of a few FAQs, the others say little about how close any question comes.
_BACKGROUND_DAMPING = 4


class Matches(NamedTuple):
    """The labels that come closest to a question, in no order, with their cosines to it."""

    labels: np.ndarray
    meaning: np.ndarray  # to the label's own vector
    nearest: np.ndarray  # to its nearest stored question
    wording: np.ndarray  # to its n-grams
    background: float  # the mean of `meaning` over all the bot's labels but the best
    questions_per_label: float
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
        wording = self._lexicon.compare(units)
        labels, nearest = self._shortlist(sentence, units, meaning + _SHORTLIST_WORDING * wording)
        return Matches(
            labels,
            meaning[labels],
            nearest,
            wording[labels],
            background=float(meaning.sum() - meaning.max()) / (len(meaning) + _BACKGROUND_DAMPING),
            questions_per_label=len(self._questions) / len(meaning),
            length=len(units),
        )

    def _shortlist(
        self, sentence: np.ndarray, units: Sequence[Unit], rough: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the labels worth a closer look, and the cosine to each one's nearest question."""
        labels = np.arange(len(rough))
        if len(labels) > SHORTLIST:
            labels = self._with_every_intent((-rough).argpartition(SHORTLIST)[:SHORTLIST], rough)
        stored, sizes = expand_ranges(self._starts, labels)
        cosines = self._cosines(stored, sentence)
        return labels, np.maximum.reduceat(cosines, sizes.cumsum() - sizes)

    def _with_every_intent(self, labels: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """Rasa expects a best answer for each retrieval intent, however unlikely it is."""
        leaders = [group[scores[group].argmax()] for group in self._retrieval_groups]
        return np.array(sorted({*labels.tolist(), *map(int, leaders)}))

    def _cosines(self, stored: np.ndarray, sentence: np.ndarray) -> np.ndarray:
        products = np.einsum("ij,j->i", self._questions[stored].astype(np.float32), sentence)
        return products * self._scales[stored]
