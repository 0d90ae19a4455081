"""Results written out, for tests that must know every figure in advance."""

import numpy as np

from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.evaluation.results import Result
from faqdesk_models.inference.decision import decide
from faqdesk_models.inference.prediction import Choice, Prediction
from faqdesk_models.options import Options

OPTIONS = Options(answer_threshold=0.6, suggest_threshold=0.3)


def label(name):
    return OUT_OF_SCOPE if name == "none" else f"faq/{name}"


def result(expected, text="?", topic=None, marked=(), found=(), vector=(0, 0), **chances):
    ranking = tuple(Choice(label(name), chance) for name, chance in chances.items())
    outcome, suggestions = decide(ranking, OPTIONS)
    return Result(
        Example(text, label(expected), topic, marked),
        Prediction(outcome, ranking, suggestions, None, found, np.array(vector, dtype=float)),
    )
