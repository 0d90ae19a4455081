"""TF-IDF of words, word pairs and character n-grams, with logistic regression."""

import joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

from benchmarks.race.workers.protocol import MODELS, Ask, Job, by_rasas_rule, work

MODEL = MODELS / "model.joblib"


def train(job: Job) -> float:
    features = make_union(
        TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 4), sublinear_tf=True),
    )
    # At the default C of 1, so few chances reach the threshold that it would refuse most questions.
    model = make_pipeline(features, LogisticRegression(C=20)).fit(job.texts, job.labels)
    MODELS.mkdir()
    joblib.dump(model, MODEL, compress=1)
    return 0.0


def load() -> Ask:
    model = joblib.load(MODEL)
    # Otherwise each question makes scipy copy the transposed weights.
    model[-1].coef_ = model[-1].coef_.copy(order="F")
    labels = model.classes_.tolist()
    return lambda text: by_rasas_rule(
        dict(zip(labels, model.predict_proba([text])[0].tolist(), strict=True))
    )


if __name__ == "__main__":
    work(train, load)
