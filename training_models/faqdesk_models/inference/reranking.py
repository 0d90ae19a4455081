"""The Siamese paper's search: TF-IDF recalls stored questions, and the network reranks them."""

from collections.abc import Sequence

import numpy as np

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.index import SHORTLIST, FaqIndex
from faqdesk_models.inference.lexical import Lexicon
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.text.units import Unit

RECALLED = 50
# Marks the arrays of a lexicon whose entries are single questions.
RECALL_PREFIX = "recall_"


class RerankingIndex(FaqIndex):
    def __init__(self, arrays: Arrays, manifest: Manifest) -> None:
        super().__init__(arrays, manifest)
        own = {
            name.removeprefix(RECALL_PREFIX): values
            for name, values in arrays.items()
            if name.startswith(RECALL_PREFIX)
        }
        self.recall = Lexicon(own, len(self._questions))
        self.owners = np.repeat(np.arange(len(manifest.labels)), np.diff(self._starts))

    def _shortlist(
        self, sentence: np.ndarray, units: Sequence[Unit], rough: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        scores = self.recall.compare(units)
        recalled = np.argpartition(-scores, min(RECALLED, len(scores) - 1))[:RECALLED]
        nearest = np.full(len(rough), -1.0)  # for a label of which nothing is recalled
        np.maximum.at(nearest, self.owners[recalled], self._cosines(recalled, sentence))
        best = np.argsort(-nearest)[:SHORTLIST]
        labels = self._with_every_intent(best[nearest[best] > -1], nearest)
        return labels, nearest[labels]
