"""A sheet's rows, each read on its own."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from faqdesk_models.corpus import Entity
from faqdesk_models.sheets import azure, qnabot
from faqdesk_models.sheets.columns import Layout, find_layout, no_header_message
from faqdesk_models.sheets.files import read_tables
from faqdesk_models.sheets.markup import parse_markup
from faqdesk_models.sheets.problems import Place, Problems, UnreadableError, quoted
from faqdesk_models.sheets.table import MAX_CELL_CHARS, Table

MAX_QUESTION_CHARS = 2_000

_BULLET = re.compile(r"^\s*[-•*]\s+")
_FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|ERROR!|SPILL!)")
# U+FFFD, or whole words of question marks, which Excel's plain "CSV" leaves for other scripts.
_LOST_LETTERS = re.compile(r"\ufffd|(?<!\S)\?{2,} \?{2}|^\?{5,}$")
_ADDRESS = re.compile(r"://|www\.|@")


@dataclass(frozen=True)
class Question:
    text: str
    entities: tuple[Entity, ...]
    place: Place


@dataclass(frozen=True)
class Entry:
    """One row. Its first question is the one in the question column, where that is filled."""

    place: Place
    id: str
    questions: tuple[Question, ...]
    answer: str
    topic: str


def read_entries(
    paths: Iterable[Path], problems: Problems, needs: Sequence[str] = ("answer",)
) -> Iterator[Entry]:
    """Give every row of the files. Beside its questions, a sheet needs one column of `needs`."""
    for path in paths:
        try:
            tables = [table for table in read_tables(path) if table.rows]
            layouts = [find_layout(table, problems, needs) for table in tables]
        except UnreadableError as error:
            problems.errors.append(error.problem)
            continue
        if not tables:
            problems.error(Place(path), "It is empty. Add FAQs to it, or remove it.")
        for table, layout in zip(tables, layouts, strict=True):
            if layout:
                yield from _entries(table, layout, problems)
            elif any(layouts):  # A workbook may keep its notes beside its FAQs.
                problems.warn(table.place, f"It is skipped. {no_header_message(table, needs)}")
            else:
                problems.error(table.place, no_header_message(table, needs))


def _entries(table: Table, layout: Layout, problems: Problems) -> Iterator[Entry]:
    is_azure, is_qnabot = layout.is_azure, layout.is_qnabot
    for number, cells in table.rows[layout.start :]:
        place = table.place.at(number)
        if cells == layout.header:  # as when two sheets are pasted together
            continue
        if table.delimiter and any(cells[len(layout.header) :]):
            problems.error(
                place,
                "This row has more cells than the header. "
                f"Put a cell that holds {table.delimiter!r} between quotation marks.",
            )
        values = {
            role: [cells[column] if column < len(cells) else "" for column in columns]
            for role, columns in layout.columns.items()
        }
        check_cells(values, place, problems)
        row = {role: found[0] for role, found in values.items()}

        answer, topic = row.get("answer", ""), row.get("topic", "")
        is_linked = answer and (number, layout.columns["answer"][0]) in table.linked
        if is_linked and not _ADDRESS.search(answer):
            problems.warn(
                place,
                "Visitors will not get the link behind this answer's text. "
                "Write it in the cell, as [text](https://...).",
            )
        if is_qnabot:
            if (kind := row.get("type")) in qnabot.OTHER_TYPES:
                problems.warn(place, f"It is skipped: a QnABot item of type {kind} is no FAQ.")
                continue
            answer = row.get("markdown") or answer
            if "{{" in answer:
                problems.warn(place, "Visitors will see this answer's {{handlebars}} as written.")
        if is_azure:
            if row.get("context_only", "").lower() == "true":
                problems.warn(place, "It is skipped: it only follows another answer in Azure.")
                continue
            answer = azure.answer_of(answer)
            topic = topic or azure.topic_of(row.get("metadata", ""))

        lines = [line for cell in values.get("alternatives", ()) for line in cell.split("\n")]
        written = [*values["question"], *(_BULLET.sub("", line) for line in lines)]
        questions = tuple(_question(text, place, problems) for text in written if text.strip())
        if questions or answer:  # A row with neither is a heading, or numbered for later.
            yield Entry(place, row.get("id", ""), questions, answer, " ".join(topic.split()))


def check_cells(values: dict[str, list[str]], place: Place, problems: Problems) -> None:
    for role, cells in values.items():
        for cell in cells:
            if len(cell) > MAX_CELL_CHARS:
                problems.error(
                    place, f"The {role} cell has over {MAX_CELL_CHARS:,} characters. Shorten it."
                )
            elif _FORMULA_ERROR.fullmatch(cell):
                problems.error(place, f"The {role} cell shows {cell}. Mend its formula.")
            elif _LOST_LETTERS.search(cell):
                problems.error(
                    place,
                    f"The {role} cell lost letters when it was saved in a wrong encoding: "
                    f'{quoted(cell)}. Save the original as "CSV UTF-8" or .xlsx, or type it again.',
                )


def _question(written: str, place: Place, problems: Problems) -> Question:
    marked = " ".join(written.split())
    if len(marked) > MAX_QUESTION_CHARS:
        problems.error(
            place,
            f"The question {quoted(marked)} has over {MAX_QUESTION_CHARS:,} characters. "
            "Shorten it.",
        )
        return Question(marked, (), place)
    return Question(*parse_markup(marked, place, problems), place)
