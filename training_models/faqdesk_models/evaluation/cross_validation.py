"""Tests each question on a model that was trained without it."""

import random
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.diacritics import Restorer
from faqdesk_models.errors import DataError
from faqdesk_models.evaluation.results import Result, ask
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.text.normalize import question_key, strip_diacritics


def split(corpus: Corpus, folds: int, seed: int) -> Iterator[tuple[Corpus, list[Example]]]:
    """Give each fold's corpus and test questions. An FAQ's only question is never held out."""
    # The model reads a question with and without its diacritics as one, so they stay together.
    groups: dict[str, dict[str, list[Example]]] = defaultdict(lambda: defaultdict(list))
    for example in corpus.examples:
        groups[example.label][strip_diacritics(question_key(example.text))].append(example)

    chance = random.Random(seed)
    dealt: list[list[Example]] = []
    for alike in groups.values():
        if len(alike) > 1:
            dealt += chance.sample(list(alike.values()), len(alike))
    if not dealt:
        raise DataError(
            "Every FAQ has just one question, so none can be held out for cross-validation. "
            "Add other phrasings, or give a file of test questions."
        )

    for fold in range(min(folds, len(dealt))):
        tested = [example for group in dealt[fold::folds] for example in group]
        held = {question_key(example.text) for example in tested}
        kept = [example for example in corpus.examples if question_key(example.text) not in held]
        unlearnt = _synonyms(tested) - _synonyms(kept)
        synonyms = {text: name for text, name in corpus.synonyms.items() if text not in unlearnt}
        yield replace(corpus, examples=kept, synonyms=synonyms), tested


def _synonyms(examples: Iterable[Example]) -> set[str]:
    return {one.text[e.start : e.end] for one in examples for e in one.entities if e.value}


def run_fold(
    corpus: Corpus,
    tested: Sequence[Example],
    options: Options,
    restorer: Restorer | None,
    answers: Sequence[str],
) -> list[Result]:
    """Train as the pipeline would. `restorer` is the general one, which adapts to the fold."""
    # Imported late, so that scoring a trained bot never loads torch.
    from faqdesk_models.training.train import train_model

    if restorer:
        restorer = restorer.adapted([*(example.text for example in corpus.examples), *answers])
        restored = [replace(one, restored=restorer.restore(one.text)) for one in corpus.examples]
        corpus = replace(corpus, examples=restored)
    with tempfile.TemporaryDirectory() as folder:
        train_model(corpus, options, Path(folder))
        return ask(tested, Predictor.load(folder, options), restorer)
