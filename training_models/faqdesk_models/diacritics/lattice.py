"""Finds the best way through each position's options, under a trigram model."""

from collections.abc import Callable, Sequence
from itertools import chain, product

import numpy as np

from faqdesk_models.diacritics.vocabulary import EDGE_ID

# One position's options: each word's number, and its score apart from the trigrams.
Column = dict[int, float]


def best_path(
    columns: Sequence[Column], score: Callable[[np.ndarray], np.ndarray]
) -> tuple[list[int], float]:
    """Give the best word for each column, and their total score. `score` takes [3, n] trigrams."""
    padded = [{EDGE_ID: 0.0}, {EDGE_ID: 0.0}, *columns]
    windows = list(zip(padded, padded[1:], padded[2:], strict=False))
    # Scoring all arcs in one call costs less than looking up only those that a beam would need.
    words = chain.from_iterable(
        chain.from_iterable(product(second, third, first) for first, second, third in windows)
    )
    second_words, third_words, first_words = np.fromiter(words, np.int64).reshape(-1, 3).T
    arcs = iter(score(np.array([first_words, second_words, third_words])).tolist())

    # For each word of the last column and each before it: the best total, and its linked path.
    states: list[list[tuple[float, tuple]]] = [[(0.0, ())]]
    for _, _, column in windows:
        following: list[list[tuple[float, tuple]]] = [[] for _ in column]
        for histories in states:
            for row, (word, own) in zip(following, column.items(), strict=False):
                best, best_link = -np.inf, ()
                for total, link in histories:
                    total += next(arcs)
                    if total > best:
                        best, best_link = total, link
                row.append((best + own, (word, best_link)))
        states = following

    total, link = max(chain.from_iterable(states), key=lambda state: state[0])
    path = []
    while link:
        word, link = link
        path.append(word)
    return path[::-1], total
