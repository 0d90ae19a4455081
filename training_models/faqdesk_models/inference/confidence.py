"""Turns similarities into the chance that each label is right.

It is a softmax over the shortlisted labels and one more choice: that none of them fits. So, unlike
a classifier's own softmax, it can be low for every FAQ. Each choice's logit is a weighted sum of
signs, and each sign's weight is a weighted sum of conditions. `python -m benchmarks.calibrate` fits
those weights, and each model keeps a copy.
"""

import math
from collections.abc import Mapping

import numpy as np

from faqdesk_models.inference.index import Matches

LABEL_SIGNS = ("meaning", "nearest", "contrast", "wording")
NONE_SIGNS = ("base", "best_similarity", "best_contrast", "best_wording", "background")
SIGNS = LABEL_SIGNS + NONE_SIGNS
CONDITIONS = (
    "always",
    "few_questions",
    "brief_message",
    "beyond_english",
    "few_labels",
    "coverage",
)
# Coverage grows between these counts of labels, and is 0 at the usual one.
_FEWEST_LABELS, _USUAL_LABELS, _MOST_LABELS = 20, 25, 150


def signs(matches: Matches) -> tuple[np.ndarray, np.ndarray]:
    """Give the labels' signs [sign, label], and those of the choice that none fits."""
    meaning, nearest = matches.meaning, matches.nearest
    rows = np.array([meaning, nearest, matches.contrast, matches.wording, meaning + nearest])
    contrast, wording, similarity = rows[2:].max(axis=1)
    return rows[:-1], np.array([1, similarity, contrast, wording, matches.background])


def conditions(matches: Matches, language: str) -> np.ndarray:
    few, brief = matches.questions_per_label**-0.5, 1 / max(1, matches.length)
    coverage = math.log(min(max(matches.label_count, _FEWEST_LABELS), _MOST_LABELS) / _USUAL_LABELS)
    return np.array([1, few, brief, language != "en", matches.label_count**-0.5, coverage])


class Confidence:
    def __init__(self, weights: Mapping[str, Mapping[str, float]], language: str) -> None:
        self._language = language
        self._weights = np.array(
            [[weights.get(sign, {}).get(when, 0.0) for when in CONDITIONS] for sign in SIGNS]
        )

    def chances(self, matches: Matches) -> np.ndarray:
        weights = self._weights @ conditions(matches, self._language)
        labels, none = signs(matches)
        odds = np.exp(weights[: len(labels)] @ labels - weights[len(labels) :] @ none)
        return odds / (1 + odds.sum())
