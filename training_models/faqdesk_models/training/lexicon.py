"""Builds the n-gram half of the index."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.lexical import gram_ids
from faqdesk_models.training.rows import Row


class LexiconBuilder:
    def __init__(self, rows: Sequence[Row]) -> None:
        ids = [gram_ids(row.units) for row in rows]
        self.grams, columns, counts = np.unique(
            np.concatenate(ids), return_inverse=True, return_counts=True
        )
        self.rarity = (np.log((1 + len(rows)) / (1 + counts)) + 1).astype(np.float32)
        starts = np.cumsum([0, *map(len, ids)])
        self.questions = normalize(sparse.csr_matrix((self.rarity[columns], columns, starts)))
        self.labels = np.array([row.label for row in rows])
        members = sparse.csr_matrix((np.ones(len(rows)), (self.labels, np.arange(len(rows)))))
        self.sums = members @ self.questions  # [labels, grams]

    def arrays(self) -> Arrays:
        by_gram = normalize(self.sums).T.tocsr()
        return {
            "grams": self.grams,
            "gram_rarity": self.rarity,
            "gram_starts": by_gram.indptr,
            "gram_labels": by_gram.indices,
            "gram_weights": by_gram.data.astype(np.float16),
        }
