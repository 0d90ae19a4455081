"""CSV whose cells a spreadsheet program shows as text, whatever a visitor typed."""

import csv
import io
import re
from collections.abc import Iterable

from faqdesk_models.sheets.table import MAX_CELL_CHARS

# Where the list separator is a semicolon, Excel starts a cell after one, and after a line break.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@＝＋－＠])""")


def as_csv(rows: Iterable[Iterable[str | int]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    # With a byte-order mark, Excel opens the file as UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    cell = _BEFORE_FORMULA.sub("'", cell)
    if len(cell) > MAX_CELL_CHARS:  # Excel would spill the rest into rows of its own.
        return "…" + cell[1 - MAX_CELL_CHARS :]
    # As a number, a phone number loses its leading zero.
    is_numeric = cell[:1] not in ("", "'") and not any(map(str.isalpha, cell))
    return f"'{cell}" if is_numeric else cell
