"""Reads the user's sheet of labelled acts."""

from itertools import groupby
from pathlib import Path

from faqdesk_models.acts.conversations import Conversation, Utterance
from faqdesk_models.sheets.files import read_tables
from faqdesk_models.sheets.problems import Place, Problems
from faqdesk_models.sheets.table import Table, tidy

_REQUIRED = ("text", "act")


def read_conversations(path: Path) -> list[Conversation]:
    """Adjacent rows with the same `conversation` belong together. Any other row stands alone."""
    problems = Problems()
    conversations = [one for table in read_tables(path) for one in _read(table, problems)]
    if not problems.errors and len({one.act for rows in conversations for one in rows}) < 2:
        problems.error(Place(path), "It has fewer than two different acts. Label more sentences.")
    problems.raise_errors()
    return conversations


def _read(table: Table, problems: Problems) -> list[Conversation]:
    if not table.rows:
        return []
    (first, cells), *rows = table.rows
    headers = [tidy(cell).lower() for cell in cells]
    if not set(_REQUIRED) <= set(headers):
        found = ", ".join(headers)
        problems.error(
            table.place.at(first), f"It needs the columns text and act, but has {found}."
        )
        return []
    keyed = []
    for number, cells in rows:
        row = dict(zip(headers, map(tidy, cells), strict=False))
        place = table.place.at(number)
        if any(map(tidy, cells[len(headers) :])):
            problems.error(place, "It has more cells than headers. Put its text in quotes.")
        elif blank := [name for name in _REQUIRED if not row.get(name)]:
            problems.error(place, f"Its {blank[0]} is blank. Fill it in, or remove the row.")
        else:
            utterance = Utterance(row["text"], row["act"], row.get("speaker", ""))
            keyed.append((row.get("conversation") or number, utterance))
    return [[one for _, one in group] for _, group in groupby(keyed, key=lambda pair: pair[0])]
