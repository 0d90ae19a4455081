"""Lays the questions out in two dimensions, so that those which the model finds alike are near."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from faqdesk_models.evaluation.results import Result

MAX_POINTS = 1_500
MAX_TOPICS = 14  # as many colours as the eye tells apart; the rest are grey
UNANSWERABLE, OTHER_TOPICS, NO_TOPIC = "Unanswerable", "Other topics", "No topic"
_FEWEST_FOR_TSNE = 20


@dataclass(frozen=True)
class Point:
    """x and y run from 0 to 1."""

    x: float
    y: float
    result: Result


@dataclass(frozen=True)
class Cluster:
    """A topic's questions. `colour` counts from 0, and is None for the grey groups."""

    name: str
    colour: int | None
    points: list[Point]


def question_map(results: Sequence[Result]) -> list[Cluster]:
    shown = [result for result in results if result.prediction.vector is not None]
    if len(shown) > MAX_POINTS:
        shown = random.Random(0).sample(shown, MAX_POINTS)
    if len(shown) < 3:
        return []

    topics = Counter(r.example.topic for r in shown if r.answerable and r.example.topic)
    coloured = sorted(topic for topic, _ in topics.most_common(MAX_TOPICS))
    clusters = {topic: Cluster(topic, index, []) for index, topic in enumerate(coloured)}
    # With no topics at all, grey would leave nothing to see.
    plain = Cluster(NO_TOPIC, None if topics else 0, [])
    other, unanswerable = Cluster(OTHER_TOPICS, None, []), Cluster(UNANSWERABLE, None, [])

    places = _project(np.array([result.prediction.vector for result in shown]))
    for result, (x, y) in zip(shown, places.tolist(), strict=True):
        topic = result.example.topic
        cluster = clusters.get(topic, other) if topic else plain
        (cluster if result.answerable else unanswerable).points.append(Point(x, y, result))
    return [one for one in (*clusters.values(), other, plain, unanswerable) if one.points]


def _project(vectors: np.ndarray) -> np.ndarray:
    if not np.ptp(vectors, axis=0).any():
        return np.full((len(vectors), 2), 0.5)
    reduced = PCA(min(50, *vectors.shape), random_state=0).fit_transform(vectors)
    places = reduced[:, :2]
    if len(vectors) >= _FEWEST_FOR_TSNE:
        places = TSNE(
            perplexity=min(30, len(vectors) / 4),
            init=places / places[:, 0].std() * 1e-4,
            learning_rate="auto",
            random_state=0,
        ).fit_transform(reduced)
    return (places - places.min(axis=0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
