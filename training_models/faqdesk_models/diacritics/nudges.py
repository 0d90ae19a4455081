"""Retrains the tagger's last layer on a bot's own sentences, without torch."""

import numpy as np

from faqdesk_models.diacritics.vocabulary import Vocabulary

_BIAS = 0.5
_PENALTY = 0.1
_ROUNDS = 15


def features(states: np.ndarray) -> np.ndarray:
    """Turn the tagger's states, [tokens, width], into what the nudges weigh."""
    directions = states / np.linalg.norm(states, axis=1, keepdims=True)
    return np.concatenate([directions, np.full_like(states[:, :1], _BIAS)], axis=1)


def learn_nudges(
    vocabulary: Vocabulary, words: np.ndarray, scores: np.ndarray, inputs: np.ndarray
) -> np.ndarray:
    """Give each word a vector, whose product with a token's features corrects its score.

    `words` is the right word for each token, `scores` the tagger's and `inputs` the features.
    """
    nudges = np.zeros((len(vocabulary), inputs.shape[1]), dtype=np.float32)
    used = set(words.tolist())
    for members in vocabulary.groups:
        if len(members) > 1 and not used.isdisjoint(members):
            at = np.flatnonzero(np.isin(words, members))
            wanted = words[at, None] == members
            nudges[members] = _regress(inputs[at], scores[at, : len(members)], wanted).T
    return nudges


def _regress(inputs: np.ndarray, scores: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Fit a penalised logistic regression on top of `scores`. Gives [features, members]."""
    inputs = inputs.astype(np.float32)
    weights = np.zeros((inputs.shape[1], wanted.shape[1]), dtype=np.float32)
    # Newton's method with a fixed curvature: one inverse serves every round.
    curvature = 0.25 * inputs.T @ inputs + _PENALTY * np.eye(len(weights), dtype=np.float32)
    step = np.linalg.inv(curvature)
    for _ in range(_ROUNDS):
        nudged = scores + inputs @ weights
        odds = np.exp(nudged - nudged.max(axis=1, keepdims=True))
        errors = wanted - odds / odds.sum(axis=1, keepdims=True)
        weights += step @ (inputs.T @ errors - _PENALTY * weights)
    return weights
