"""Lays the questions out in two dimensions, so that those which the model finds alike are near."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from faqdesk_models.evaluation.results import Result, Verdict

MAX_POINTS = 1_500
MAX_TOPICS = 14  # as many colours as the eye tells apart; the rest are grey
_FEWEST_FOR_TSNE = 20


@dataclass(frozen=True)
class Point:
    """x and y run from 0 to 1."""

    x: float
    y: float
    result: Result


@dataclass(frozen=True)
class Cluster:
    """Questions of one colour. `style` is a class in report.css."""

    name: str
    style: str
    points: list[Point]


def sample_for_map(results: Sequence[Result]) -> Sequence[Result]:
    return random.Random(0).sample(results, MAX_POINTS) if len(results) > MAX_POINTS else results


def question_map(results: Sequence[Result]) -> list[Cluster]:
    """Group the questions by topic or, where there are no topics, by what the bot did."""
    if len(results) < 3:
        return []
    topics = Counter(r.example.topic for r in results if r.answerable and r.example.topic)
    coloured = sorted(topic for topic, _ in topics.most_common(MAX_TOPICS))
    by_topic = {name: Cluster(name, f"topic-{index}", []) for index, name in enumerate(coloured)}
    by_verdict = {verdict: Cluster(verdict.value, verdict.value, []) for verdict in Verdict}
    other = Cluster("Other topics, or none" if len(topics) > MAX_TOPICS else "No topic", "grey", [])
    unanswerable = Cluster("Unanswerable", "hollow", [])

    places = _project(np.array([result.prediction.vector for result in results]))
    for result, (x, y) in zip(results, places.tolist(), strict=True):
        if not result.answerable:
            cluster = unanswerable
        elif topics:
            cluster = by_topic.get(result.example.topic or "", other)
        else:
            cluster = by_verdict[result.verdict]
        cluster.points.append(Point(x, y, result))
    clusters = (*by_topic.values(), *by_verdict.values(), other, unanswerable)
    return [cluster for cluster in clusters if cluster.points]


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
