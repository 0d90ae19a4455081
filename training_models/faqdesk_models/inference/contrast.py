"""Compares a question with the FAQs by what tells them apart, leaving out what they all share."""

import numpy as np

# The mean of a few FAQs is more what they ask than what they share.
FEW_FAQS = 4


class Contrast:
    def __init__(self, prototypes: np.ndarray, whitening: np.ndarray | None = None) -> None:
        """`prototypes` are the labels' unit vectors. `whitening` shrinks what paraphrases vary."""
        self._centre = prototypes.sum(axis=0) / (len(prototypes) + FEW_FAQS)
        self._whitening = whitening
        self._prototypes = self._project(prototypes)

    def compare(self, sentences: np.ndarray) -> np.ndarray:
        """Give the cosines of one vector, or of each row, to every label."""
        return product(self._project(sentences), self._prototypes)

    def _project(self, vectors: np.ndarray) -> np.ndarray:
        centred = vectors - self._centre
        return unit(centred if self._whitening is None else product(centred, self._whitening))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True) + 1e-12)


def product(vectors: np.ndarray, rows: np.ndarray) -> np.ndarray:
    # einsum stays on this thread, where BLAS would wake a pool for one vector's sake.
    return np.einsum("ij,j->i", rows, vectors) if vectors.ndim == 1 else vectors @ rows.T
