"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from faqdesk_models.sheets.columns import HEADER_ROWS, header_score
from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_CELL_CHARS, MAX_ROWS, Row, Table, tidy, too_many_rows

_DELIMITERS = "\t,;|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)


def has_header(text: str) -> bool:
    return any(_fit(text, delimiter)[0] >= 2 for delimiter in _DELIMITERS)


def read_delimited(place: Place, text: str, delimiter: str | None = None) -> Table:
    if stated := _SEP_LINE.match(text):
        delimiter, text = stated[1], text[stated.end() :]
    elif not delimiter:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text, candidate))

    try:
        rows = list(_rows(place, text, delimiter, csv.QUOTE_MINIMAL))
    except _QuoteError:
        if delimiter != "\t":
            raise
        # Excel quotes its TSV. Azure and Google Sheets do not, so their quotes are just text.
        rows = list(_rows(place, text, delimiter, csv.QUOTE_NONE))
    return Table(place, rows, delimiter)


class _QuoteError(UnreadableError):
    pass


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """Rank a delimiter by the headers it reveals. csv.Sniffer is misled by commas in prose."""
    rows: list[list[str]] = []
    reader = csv.reader(io.StringIO(text[:200_000], newline=""), delimiter=delimiter)
    with suppress(csv.Error):
        rows.extend(islice(filter(any, reader), HEADER_ROWS))
    return max(map(header_score, rows), default=0), sum(len(row) > 1 for row in rows)


def _rows(place: Place, text: str, delimiter: str, quoting: int) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        quoting=quoting,  # type: ignore[arg-type]
        skipinitialspace=True,
        strict=True,  # or a quote left open would swallow the rows below it
    )
    number = filled = 0
    try:
        for number, cells in enumerate(reader, start=1):
            cells = [tidy(cell) for cell in cells]
            if any(cells):
                filled += 1
                if filled > MAX_ROWS:
                    raise too_many_rows(place)
                yield number, cells
    except csv.Error as error:
        cause = (
            f"A cell has over {MAX_CELL_CHARS:,} characters, or its quotation mark is not closed."
            if "field limit" in str(error)
            else "A cell's quotation marks do not pair up."
        )
        raise _QuoteError(
            place.at(number + 1),
            f'{cause} Put the whole cell between quotation marks, and write each " in it as "".',
        ) from error
