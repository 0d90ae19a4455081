"""Faults in the data that must stop training before it starts."""

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.errors import DataError
from faqdesk_models.text.normalize import question_key
from faqdesk_models.text.units import read_units


def check_corpus(corpus: Corpus) -> None:
    if not corpus.examples:
        raise DataError(
            "There are no questions to train on. Put a sheet with the columns 'question' and "
            "'answer' in the data folder and list faqdesk.SheetImporter under `importers:`, "
            "or add examples in YAML."
        )
    problems = []
    first_seen: dict[str, Example] = {}
    for example in corpus.examples:
        first = first_seen.setdefault(question_key(example.text), example)
        # Rasa lets two plain intents share an example, so existing projects may do that.
        if first.label != example.label and "/" in first.label + example.label:
            problems.append(
                f"'{example.text}' stands under both {first.label} and {example.label}. "
                "Keep it under one."
            )
    readable = {e.label for e in corpus.examples if read_units(e.text[:50], corpus.language)}
    problems += [
        f"{label} has only blank questions. Give it one."
        for label in corpus.labels
        if label not in readable
    ]
    if problems:
        raise DataError("\n".join(problems))
