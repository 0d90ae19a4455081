"""Compares a question with the FAQs by what tells them apart, leaving out what they all share."""

import numpy as np

# The mean of a few FAQs is more what they ask than what they share.
FEW_FAQS = 4


class Contrast:
    def __init__(self, prototypes: np.ndarray) -> None:
        """`prototypes` holds a unit vector for each label."""
        self._centre = prototypes.sum(axis=0) / (len(prototypes) + FEW_FAQS)
        self._prototypes = unit(prototypes - self._centre)

    def compare(self, sentence: np.ndarray) -> np.ndarray:
        """Give the question's cosine to each label."""
        centred = sentence - self._centre
        return product(centred, self._prototypes) / (float(centred @ centred) + 1e-12) ** 0.5


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6)


def product(vector: np.ndarray, rows: np.ndarray) -> np.ndarray:
    # einsum stays on this thread, where BLAS would wake a pool for so small a product.
    return np.einsum("ij,j->i", rows, vector)
