"""Gathers questions that mean the same."""

from collections.abc import Iterator

import numpy as np

# The cosine to a group's middle question. Lower makes larger groups, but mixes FAQs in them.
ALIKE = 0.72
_BLOCK = 500


def group_by_meaning(vectors: np.ndarray, counts: np.ndarray) -> Iterator[np.ndarray]:
    """Give the places of each group's unit vectors, the most asked group first.

    Each group is all that is left around the question with the most asked neighbours. Unlike
    linkage, this cannot chain one subject to the next. Its most typical question comes first.
    """
    near = np.eye(len(vectors), dtype=bool)
    weights = np.zeros(len(vectors), dtype=np.int64)
    for start in range(0, len(vectors), _BLOCK):
        block = slice(start, start + _BLOCK)
        near[block] |= vectors[block] @ vectors.T >= ALIKE
        weights += counts[block] @ near[block]
    free = np.ones(len(vectors), dtype=bool)
    while free.any():
        members = np.flatnonzero(near[np.where(free, weights, -1).argmax()] & free)
        free[members] = False
        weights -= counts[members] @ near[members]
        closeness = vectors[members] @ vectors[members].sum(axis=0)
        yield members[np.argsort(-closeness, kind="stable")]
