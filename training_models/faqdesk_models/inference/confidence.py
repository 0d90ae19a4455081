"""Turns similarities into the chance that each label is right.

It is a softmax over the shortlisted labels and one more choice: that none of them fits. So, unlike
a classifier's own softmax, it can be low for every FAQ. Each choice's logit is a weighted sum of
the signs below. `python -m benchmarks.calibrate` fits the weights, and each model keeps a copy.
"""

from collections.abc import Mapping

import numpy as np

from faqdesk_models.inference.index import Matches


def label_signs(matches: Matches, language: str) -> dict[str, np.ndarray]:
    similarity = matches.meaning + matches.nearest
    return {
        "meaning": matches.meaning,
        "nearest": matches.nearest,
        "contrast": matches.contrast,
        "contrast_when_whitened": matches.contrast * matches.is_whitened,
        "wording": matches.wording,
        "wording_beyond_english": matches.wording * (language != "en"),
        # A word or two tell FAQs apart less well than their cosines claim.
        "similarity_when_brief": similarity / max(1, matches.length),
        # A network that starts from nothing deserves the less trust, the fewer questions it saw.
        "similarity_when_few": similarity * matches.questions_per_label**-0.5,
        "wording_when_few": matches.wording * matches.questions_per_label**-0.5,
    }


def none_signs(matches: Matches, language: str) -> dict[str, float]:
    best = float((matches.meaning + matches.nearest).max())
    brevity = 1 / max(1, matches.length)
    return {
        "base": 1.0,
        "beyond_english": language != "en",
        "best_similarity": best,
        "best_similarity_when_brief": best * brevity,
        "brevity": brevity,
        "background": matches.background,
        "few_questions": matches.questions_per_label**-0.5,
    }


def confidences(matches: Matches, language: str, weights: Mapping[str, float]) -> np.ndarray:
    signs = label_signs(matches, language)
    labels = sum(weights[name] * sign for name, sign in signs.items() if name in weights)
    none = sum(weights.get(name, 0) * sign for name, sign in none_signs(matches, language).items())
    odds = np.exp(labels - none)
    return odds / (1 + odds.sum())
