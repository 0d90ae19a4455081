"""Tests each question on a model that was trained without it."""

import random
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, Corpus, Example
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.questions import restore_corpus
from faqdesk_models.errors import DataError
from faqdesk_models.evaluation.question_map import question_map, sample_for_map
from faqdesk_models.evaluation.report import Evaluation
from faqdesk_models.evaluation.results import Result, ask
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.sheets.problems import counted
from faqdesk_models.text.normalize import question_key, strip_diacritics


def cross_validate(
    corpus: Corpus,
    options: Options,
    restorer: Restorer | None,
    answers: Sequence[str],
    folds: int,
    tell: Callable[[str], None],
) -> Evaluation:
    splits = list(split(corpus, folds, options.seed))
    results: list[Result] = []
    for number, (kept, tested) in enumerate(splits, start=1):
        tell(f"Fold {number} of {len(splits)}")
        model = _train(kept, options, restorer, answers)
        results += ask(tested, *model)

    notes = ["Each fold learns from fewer questions than the finished bot, which should do better."]
    if untested := set(corpus.labels) - {result.example.label for result in results}:
        notes.append(f"Not tested: {counted(len(untested), 'FAQ')} with just one question.")
    return Evaluation(
        source=f"Cross-validation in {len(splits)} folds",
        results=results,
        answer_threshold=model[0].options.answer_threshold,
        main_questions={example.label: example.text for example in reversed(corpus.examples)},
        clusters=question_map(_placed_by(model, sample_for_map(results))),
        notes=notes,
        map_note="The last fold's model lays them out, and it has learnt many of them.",
    )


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
    # Where a bot has FAQs, a score for its greetings alone would mislead.
    faqs = {label for label in groups if label.startswith(f"{FAQ_INTENT}/")} or set(groups)
    if not any(len(groups[label]) > 1 for label in faqs):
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


def _train(
    corpus: Corpus, options: Options, restorer: Restorer | None, answers: Sequence[str]
) -> tuple[Predictor, Restorer | None]:
    """Train as the pipeline would, with a restorer that has seen only this fold's questions."""
    # Imported late, so that an error in the data is told before torch loads.
    from faqdesk_models.training.train import train_model

    if restorer:
        corpus, restorer = restore_corpus(corpus, restorer, answers)
    with tempfile.TemporaryDirectory() as folder:
        train_model(corpus, options, Path(folder))
        return Predictor.load(folder, options), restorer


def _placed_by(model: tuple[Predictor, Restorer | None], results: Sequence[Result]) -> list[Result]:
    """Give the results one model's vectors: those of different folds cannot be compared."""
    again = ask([result.example for result in results], *model)
    return [
        replace(result, prediction=replace(result.prediction, vector=other.prediction.vector))
        for result, other in zip(results, again, strict=True)
    ]
