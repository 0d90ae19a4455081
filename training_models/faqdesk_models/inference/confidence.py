"""Turns similarities into the chance that each label is right."""

import numpy as np

from faqdesk_models.inference.index import Matches


def confidences(matches: Matches, language: str) -> np.ndarray:
    odds = np.exp(18 * (matches.scores - 0.45))
    return odds / (1 + odds.sum())
