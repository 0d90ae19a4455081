"""Finds the FAQs nearest to a question, by meaning and by wording."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from faqdesk_models.inference.contrast import FEW_FAQS, Contrast, product, unit
from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.lexical import Lexicon, expand_ranges
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.text.units import Unit

SHORTLIST = 12
_SHORTLIST_WORDING = 0.25
_ANSWER_WEIGHT = 0.5  # beside 1 for each question


class Matches(NamedTuple):
    """The labels that come closest to a question, in no order, with their cosines to it."""

    labels: np.ndarray
    meaning: np.ndarray  # to the label's own vector
    nearest: np.ndarray  # to its nearest stored question
    contrast: np.ndarray  # to that vector and its questions' mean, without what labels share
    wording: np.ndarray  # to its n-grams
    background: float  # the mean of `meaning` over all the bot's labels but the best
    label_count: int
    questions_per_label: float
    length: int


class FaqIndex:
    def __init__(self, arrays: Arrays, manifest: Manifest) -> None:
        intents = np.array([label.rpartition("/")[0] for label in manifest.labels])
        self._retrieval_groups = [np.flatnonzero(intents == name) for name in set(intents) if name]
        self._questions = arrays["question_vectors"]
        self._scales = arrays["question_scales"]
        self._starts = arrays["question_starts"]
        answers = _ANSWER_WEIGHT * arrays["answer_vectors"].astype(np.float32)
        counts = np.diff(self._starts)[:, None].astype(np.float32)
        self._faq_vectors = unit(counts * arrays["faq_vectors"] + answers)
        self._all_faqs = self._faq_vectors.sum(axis=0)
        self._contrast = Contrast(unit(self._faq_vectors + unit(arrays["question_sums"] + answers)))
        self._lexicon = Lexicon(arrays, len(self._faq_vectors))

    def search(self, sentence: np.ndarray, units: Sequence[Unit]) -> Matches:
        contrast, wording = self._contrast.compare(sentence), self._lexicon.compare(units)
        labels, nearest = self._shortlist(sentence, units, contrast + _SHORTLIST_WORDING * wording)
        meaning = product(sentence, self._faq_vectors[labels])
        others = float(self._all_faqs @ sentence - meaning.max())
        return Matches(
            labels,
            meaning,
            nearest,
            contrast[labels],
            wording[labels],
            background=others / (len(contrast) + FEW_FAQS),
            label_count=len(contrast),
            questions_per_label=len(self._questions) / len(contrast),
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
        return product(sentence, self._questions[stored].astype(np.float32)) * self._scales[stored]
