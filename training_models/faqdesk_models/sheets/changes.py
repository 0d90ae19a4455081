"""The sheet of changes that the owner accepted on the review page, one to a row."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from faqdesk_models.sheets.delimited import read_delimited
from faqdesk_models.sheets.files import decoded, opening
from faqdesk_models.sheets.ids import written_id
from faqdesk_models.sheets.problems import Place, Problems, UnreadableError, quoted
from faqdesk_models.sheets.text_cells import without_marks

CHANGES_SHEET = "accepted_changes.csv"
HEADER = ["change", "id", "text", "was", "about", "decision", "time"]


class Kind(str, Enum):
    ADD = "add question"
    REMOVE = "remove question"
    MAIN = "main question"
    ANSWER = "answer"
    TOPIC = "topic"
    DELETE = "delete FAQ"


@dataclass(frozen=True)
class Change:
    """`was` and `about` record the owner's own sheet as it stood, to tell if it has moved on."""

    kind: Kind
    id: str
    text: str = ""
    was: str = ""  # what `text` replaces
    about: str = ""  # the FAQ's main question; empty for an FAQ that these changes make
    decision: str = ""  # shared by the rows that one click wrote
    time: str = ""
    place: Place = field(default=Place(Path(CHANGES_SHEET)), compare=False)


def as_rows(changes: Iterable[Change]) -> list[list[str]]:
    rows = ([c.kind.value, c.id, c.text, c.was, c.about, c.decision, c.time] for c in changes)
    return [HEADER, *rows]


def read_changes(path: Path, problems: Problems) -> list[Change]:
    place = Place(path)
    try:
        with opening(place):
            text = decoded(place, path.read_bytes())
        # By the header alone, as visitors' words in the rows could mislead a guess.
        delimiter = re.search(r"[,;\t]|$", text)
        rows = read_delimited(place, text, delimiter and delimiter[0]).rows
    except UnreadableError as error:
        problems.errors.append(error.problem)
        return []
    if not rows:
        return []
    (number, header), *rows = rows
    if sorted(filter(None, header)) != sorted(HEADER):
        problems.error(
            place.at(number),
            f"The review page keeps this sheet, and needs just the columns {', '.join(HEADER)}. "
            "Restore them. If the sheet is your own, give it another name.",
        )
        return []
    changes = (_change(header, cells, place.at(number), problems) for number, cells in rows)
    return [change for change in changes if change]


def _change(header: list[str], cells: list[str], place: Place, problems: Problems) -> Change | None:
    row = dict.fromkeys(HEADER, "") | dict(zip(header, map(without_marks, cells), strict=False))
    kinds = {kind.value.casefold(): kind for kind in Kind}
    kind = kinds.get(row["change"].casefold())
    if kind is None:
        names = ", ".join(kind.value for kind in Kind)
        fault = f"{quoted(row['change'])} is none of these changes: {names}."
    elif any(cell for at, cell in enumerate(cells) if at >= len(header) or not header[at]):
        fault = "This row has a cell that is under no header."
    elif not row["id"] or not (row["text"] or kind in (Kind.TOPIC, Kind.DELETE)):
        fault = "This change lacks its id or its text."
    else:
        text = row["text"] if kind is Kind.ANSWER else " ".join(row["text"].split())
        faq = written_id(row["id"])
        return Change(
            kind, faq, text, row["was"], row["about"], row["decision"], row["time"], place
        )
    problems.error(place, f"{fault} Mend the row, or remove it.")
    return None
