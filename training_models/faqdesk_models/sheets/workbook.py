"""XLSX."""

import re
import warnings
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_excel

from faqdesk_models.sheets.number_formats import as_shown
from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_ROWS, ZIP_DAMAGE, Table, tidy, too_many_rows

MAX_UNPACKED_BYTES = 500_000_000

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_LINKED = re.compile(rb'<(?:\w+:)?hyperlink [^<>]*?\bref="([A-Z]+\d+)')
# Excel writes a carriage return as _x000D_, and openpyxl leaves it so.
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-F])_")
# Excel's built-in formats go by number. openpyxl lacks these dates, and misspells that one.
_EAST_ASIAN_DATES, _ACCOUNTING = {*range(27, 37), *range(50, 59)}, 44
_LAST_DAY = 2_958_465  # in the year 9999
# SyntaxError is the base of both XML parsers' errors.
_DAMAGE = (*ZIP_DAMAGE, OSError, LookupError, SyntaxError, TypeError, ValueError)


def read_workbook(place: Place, data: bytes) -> list[Table]:
    """Give each worksheet that is not hidden."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UnreadableError(
                    place,
                    f"It unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB. "
                    "Split it into several files.",
                )
        with warnings.catch_warnings():
            # They are about styles and extensions that would be lost if we saved the workbook.
            warnings.filterwarnings("ignore", module="openpyxl")
            workbook = load_workbook(BytesIO(data), read_only=True, data_only=True)
            visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            return [
                _read_worksheet(sheet, Place(place.path, sheet.title if len(visible) > 1 else ""))
                for sheet in visible
            ]
    except _DAMAGE as error:
        raise UnreadableError(
            place,
            "It is damaged, has a password, or is not a workbook. "
            'Open it, and save it again as "Excel Workbook" with no password.',
        ) from error


def _read_worksheet(sheet: Any, place: Place) -> Table:
    # openpyxl's streaming mode tells no merged cells, no links, and not how many rows hold a value.
    with sheet._get_source() as source:
        xml = source.read()
    if xml.count(b"</row>") > MAX_ROWS:
        filled = sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>"))
        if filled > MAX_ROWS:
            raise too_many_rows(place)
    merged = _MERGED.findall(xml) if b"mergeCell" in xml else []
    links = _LINKED.findall(xml) if b"hyperlink" in xml else []
    linked = [coordinate_to_tuple(cell.decode()) for cell in links]
    del xml

    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    rows: dict[int, list[str]] = {}
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        texts = [_text(cell) for cell in cells]
        if any(texts):
            rows[number] = texts
    for area in merged:
        _fill_down(rows, area.decode())
    return Table(place, list(rows.items()), linked=frozenset((r, c - 1) for r, c in linked))


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str):
        return tidy(_ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), cell.value))
    value, code, format_id = cell.value, cell.number_format or "General", cell.style_array.numFmtId
    if format_id in _EAST_ASIAN_DATES and isinstance(value, int | float) and 0 <= value < _LAST_DAY:
        code = "yyyy-mm-dd" if value >= 1 else "h:mm"
        value = from_excel(value, cell.parent.parent.epoch)
    elif format_id == _ACCOUNTING:
        code = code.replace("_)_(", "_);_(")
    return tidy(as_shown(value, code))


def _fill_down(rows: dict[int, list[str]], area: str) -> None:
    """Give a merged cell's text to each row that it spans, as the eye reads it."""
    column, top, _, bottom = range_boundaries(area)
    if len(rows.get(top, ())) < column:
        return
    for number in range(top + 1, bottom + 1):
        if cells := rows.get(number):
            cells.extend([""] * (column - len(cells)))
            cells[column - 1] = rows[top][column - 1]
