"""Scores `siamese` against the nearest question by TF-IDF, as FAQ accuracy.

python -m benchmarks.papers.siamese DATA [SET...]
"""

from pathlib import Path
from statistics import mean

import click
import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks import datasets
from benchmarks.papers import trials
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.inference.reranking import RerankingIndex
from faqdesk_models.text.words import split_words


def nearest_by_words(split: datasets.Split) -> float:
    """The paper's baseline: TF-IDF of words, which in Chinese are jieba's."""

    def words(text: str) -> list[str]:
        return [text[start:end].lower() for start, end in split_words(text, split.language)]

    vectorizer = TfidfVectorizer(analyzer=words)
    stored = vectorizer.fit_transform([example.text for example in split.train])
    cosines = vectorizer.transform([example.text for example in split.test]) @ stored.T
    nearest = np.asarray(cosines.argmax(axis=1)).ravel()
    return mean(split.train[i].label == e.label for i, e in zip(nearest, split.test, strict=True))


def stages(predictor: Predictor, split: datasets.Split) -> dict[str, float]:
    """Score the model's own TF-IDF alone, and the paper's rule: the best cosine of the recalled."""
    index, labels = predictor.index, predictor.manifest.labels
    assert isinstance(index, RerankingIndex)
    questions = [predictor.featurizer.read(example.text) for example in split.test]
    outputs = predictor.network.run(questions)
    recalled, reranked = [], []
    for example, units, output in zip(split.test, questions, outputs, strict=True):
        recalled.append(labels[index.owners[index.recall.compare(units).argmax()]] == example.label)
        matches = index.search(output["sentences"], units)
        reranked.append(labels[matches.labels[matches.nearest.argmax()]] == example.label)
    return {"TF-IDF of n-grams": mean(recalled), "reranked by cosine alone": mean(reranked)}


@click.command()
@trials.data_argument
@click.argument("names", metavar="[SET...]", nargs=-1)
@trials.dev_option
def main(data: Path, names: tuple[str, ...], dev: bool) -> None:
    """Print a line of JSON for each set."""
    for name in names or ("massive_zh", "banking77"):
        split = trials.faqs_only(trials.load(data, name, dev))
        predictor = trials.train(split, architecture="siamese")
        shares = trials.score(split.test, predictor.predict([e.text for e in split.test]))
        baseline = {"TF-IDF of words": nearest_by_words(split)}
        trials.report(name, baseline | stages(predictor, split) | shares)


if __name__ == "__main__":
    main()
