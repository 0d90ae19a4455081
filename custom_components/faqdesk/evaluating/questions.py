"""Test questions from a sheet or from Rasa YAML, each with the label that the bot knows it by."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from faqdesk.importing.responses import response_text
from faqdesk.importing.yaml_data import read_yaml_data
from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.errors import DataError
from faqdesk_models.sheets.entries import read_entries
from faqdesk_models.sheets.ids import label_of, written_id
from faqdesk_models.sheets.problems import Place, Problems

_UNANSWERABLE = (OUT_OF_SCOPE, "nlu_fallback")


def read_test_questions(
    path: Path, labels: Collection[str], responses: Mapping[str, list[dict[str, Any]]]
) -> list[Example]:
    problems = Problems()
    if Place(path).is_yaml:
        found = read_yaml_data([path], problems).questions
    else:
        found = list(_from_sheet(path, labels, responses, problems))

    unknown: dict[str, Place] = {}
    for example, place in found:
        if example.label not in labels and example.label not in _UNANSWERABLE:
            unknown.setdefault(example.label, place)
    for label, place in unknown.items():
        problems.error(place, f"The bot has no {label}. Mend the id, or run `rasa train` again.")
    problems.raise_errors()
    if not found:
        raise DataError(f"{path} has no test questions.")
    return [replace(e, label=OUT_OF_SCOPE) if e.label in _UNANSWERABLE else e for e, _ in found]


def _from_sheet(
    path: Path,
    labels: Collection[str],
    responses: Mapping[str, list[dict[str, Any]]],
    problems: Problems,
) -> Iterator[tuple[Example, Place]]:
    by_answer: dict[str, list[str]] = {}
    for label in labels:
        for response in responses.get(f"utter_{label}", ()):
            by_answer.setdefault(response.get("text", ""), []).append(label)

    for entry in read_entries([path], problems, needs=("id", "answer")):
        if entry.id:
            label = label_of(written_id(entry.id))
            if label not in labels and (entry.id in labels or entry.id in _UNANSWERABLE):
                label = entry.id  # an intent that is no FAQ, such as greet
        elif entry.answer and len(matches := by_answer.get(response_text(entry.answer), [])) == 1:
            label = matches[0]
        else:
            problems.error(
                entry.place,
                "Which FAQ should answer this? Give its id, or an answer that just that FAQ has, "
                f"or the id {OUT_OF_SCOPE} if none should.",
            )
            continue
        for question in entry.questions:
            yield Example(question.text, label, entry.topic or None, question.entities), entry.place
