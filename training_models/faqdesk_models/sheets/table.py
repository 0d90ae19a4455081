"""The grid of text that every file format is read into, and the limits on its size."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from zipfile import BadZipFile

from faqdesk_models.sheets.problems import Place, UnreadableError

MAX_FILE_BYTES = 200_000_000
MAX_ROWS = 500_000
MAX_CELL_CHARS = 32_767  # Excel's own limit
ZIP_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError)  # the last is for a password

# Word pastes a line break as a vertical tab. Rasa's YAML files can hold no control character.
_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Table:
    """A CSV file or a worksheet: each row that holds something, with its number.

    `linked` holds the row's number and the column's index of each cell with a link behind its text.
    """

    place: Place
    rows: list[Row]
    delimiter: str | None = None
    linked: frozenset[tuple[int, int]] = frozenset()


def tidy(cell: str) -> str:
    """Give a cell without padding, in composed Unicode and with one kind of line break."""
    if not cell.isprintable():
        cell = _CONTROL.sub("", _LINE_BREAK.sub("\n", cell))
    return unicodedata.normalize("NFC", cell).strip()


def too_large(place: Place) -> UnreadableError:
    megabytes = MAX_FILE_BYTES // 10**6
    return UnreadableError(place, f"It is over {megabytes} MB. Split it into several files.")


def too_many_rows(place: Place) -> UnreadableError:
    return UnreadableError(place, f"It has over {MAX_ROWS:,} rows. Split it into several files.")
