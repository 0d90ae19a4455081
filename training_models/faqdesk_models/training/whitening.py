"""Shrinks the directions in which an FAQ's own questions differ, where the bot's data shows a gain.

FAQs that differ in one detail need it: the encoder puts them closer than two wordings of one FAQ.
Elsewhere it only magnifies noise.
"""

import numpy as np

from faqdesk_models.inference.contrast import Contrast, unit

FEWEST_HELD_OUT = 100
MOST_HELD_OUT = 3000
LEAST_GAIN = 0.02


def useful_whitening(questions: np.ndarray, labels: np.ndarray) -> np.ndarray | None:
    """Try it on the last question of each FAQ that has three or more. `labels` are sorted."""
    counts = np.bincount(labels)
    held = (counts.cumsum() - 1)[counts > 2][:MOST_HELD_OUT]
    if len(held) < FEWEST_HELD_OUT:
        return None
    kept = np.delete(questions, held, axis=0), np.delete(labels, held)
    prototypes = unit(label_sums(*kept))

    def accuracy(whitening: np.ndarray | None) -> float:
        cosines = Contrast(prototypes, whitening).compare(questions[held])
        return float(np.mean(cosines.argmax(axis=1) == labels[held]))

    helps = accuracy(_whitening(*kept)) >= accuracy(None) + LEAST_GAIN
    return _whitening(questions, labels) if helps else None


def label_sums(questions: np.ndarray, labels: np.ndarray) -> np.ndarray:
    return np.add.reduceat(questions, np.flatnonzero(np.diff(labels, prepend=-1)))


def _whitening(questions: np.ndarray, labels: np.ndarray) -> np.ndarray:
    means = label_sums(questions, labels) / np.bincount(labels)[:, None].astype(np.float32)
    deviations = questions - means[labels]
    variances, directions = np.linalg.eigh(deviations.T @ deviations)
    # Adding the mean variance keeps a direction in which nothing varied from taking over.
    scales = (1 + variances.clip(min=0) / (variances.mean() + 1e-9)) ** -0.5
    return np.ascontiguousarray((directions * scales).T, np.float32)
