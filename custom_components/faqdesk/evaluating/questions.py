"""Test questions from a sheet or from Rasa YAML, each with the label that the bot knows it by."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, process

from faqdesk.importing.responses import response_text
from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE, Example
from faqdesk_models.errors import DataError
from faqdesk_models.sheets.entries import read_entries
from faqdesk_models.sheets.ids import label_of, made_id, written_id
from faqdesk_models.sheets.problems import Place, Problems, quoted
from faqdesk_models.sheets.yaml_data import read_yaml_data


class Labels:
    """A bot's labels, and the ways in which a test file may name one."""

    def __init__(
        self, questions: Mapping[str, Sequence[str]], responses: Mapping[str, list[dict[str, Any]]]
    ) -> None:
        self._questions = questions
        self._by_answer: dict[str, set[str]] = {}
        for label in questions:
            for response in responses.get(f"utter_{label}", ()):
                self._by_answer.setdefault(response.get("text", ""), set()).add(label)

    def named(self, name: str) -> str | None:
        """Find a label by its id, by its full name, or by one of its questions."""
        faq_id = written_id(name)
        if faq_id in (OUT_OF_SCOPE, "nlu_fallback"):
            return OUT_OF_SCOPE
        for label in (name, label_of(faq_id)):
            if label in self._questions:
                return label
        return self._by_made_id.get(faq_id) or self._by_made_id.get(made_id(name))

    def answering(self, answer: str) -> str | None:
        labels = self._by_answer.get(response_text(answer), set())
        return next(iter(labels)) if len(labels) == 1 else None

    def nearest(self, name: str) -> str:
        wanted = label_of(written_id(name)).lower()
        return process.extractOne(wanted, list(self._questions), scorer=fuzz.ratio)[0]

    @cached_property
    def _by_made_id(self) -> dict[str, str]:
        """This also finds an FAQ by an id that it had before it got a longer question."""
        return {
            made_id(question): label
            for label, questions in self._questions.items()
            if label.startswith(f"{FAQ_INTENT}/")
            for question in questions
        }


def read_test_questions(path: Path, labels: Labels) -> list[Example]:
    problems = Problems()
    if Place(path).is_yaml:
        written = read_yaml_data([path], problems).questions
    else:
        written = list(_from_sheet(path, labels, problems))

    known: dict[str, str | None] = {}
    examples = []
    for example, place in written:
        if example.label not in known:
            known[example.label] = labels.named(example.label)
            if not known[example.label]:
                problems.error(
                    place,
                    f"The bot has no {quoted(example.label)}. The nearest is "
                    f"{labels.nearest(example.label)}. Mend the id, or run `rasa train` again.",
                )
        if label := known[example.label]:
            examples.append(replace(example, label=label))
    problems.raise_errors()
    if not examples:
        raise DataError(f"{path} has no test questions.")
    return examples


def _from_sheet(path: Path, labels: Labels, problems: Problems) -> Iterator[tuple[Example, Place]]:
    for entry in read_entries([path], problems, needs=("id", "answer")):
        name = entry.id or (entry.answer and labels.answering(entry.answer))
        if not name:
            problems.error(
                entry.place,
                "Which FAQ should answer this? Give its id, or an answer that just that FAQ has, "
                f"or the id {OUT_OF_SCOPE} if none should.",
            )
            continue
        for question in entry.questions:
            yield Example(question.text, name, entry.topic or None, question.entities), entry.place
