"""CSV whose cells a spreadsheet program shows as text, whatever a visitor typed."""

import csv
import io
from collections.abc import Iterable

from faqdesk_models.sheets.table import MAX_CELL_CHARS
from faqdesk_models.sheets.text_cells import marked_as_text


def as_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    # With a byte-order mark, Excel opens the file as UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    cell = marked_as_text(cell)
    if len(cell) > MAX_CELL_CHARS:  # Excel would spill the rest into rows of its own.
        return "…" + cell[1 - MAX_CELL_CHARS :]
    return cell
