"""Builds the n-gram half of the index."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.lexical import gram_ids
from faqdesk_models.training.rows import Row


def lexicon_arrays(rows: Sequence[Row]) -> Arrays:
    """Give each label the normalised sum of its questions' TF-IDF vectors, listed by n-gram."""
    ids = [gram_ids(row.units) for row in rows]
    grams, columns, counts = np.unique(np.concatenate(ids), return_inverse=True, return_counts=True)
    rarity = (np.log((1 + len(rows)) / (1 + counts)) + 1).astype(np.float32)
    starts = np.cumsum([0, *map(len, ids)])
    questions = normalize(sparse.csr_matrix((rarity[columns], columns, starts)))
    labels = [row.label for row in rows]
    members = sparse.csr_matrix((np.ones(len(rows)), (labels, np.arange(len(rows)))))
    by_gram = normalize(members @ questions).T.tocsr()
    return {
        "grams": grams,
        "gram_rarity": rarity,
        "gram_starts": by_gram.indptr,
        "gram_labels": by_gram.indices,
        "gram_weights": by_gram.data.astype(np.float16),
    }
