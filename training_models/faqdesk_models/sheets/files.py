"""Finding sheets, and opening each with the reader for its format."""

import json
import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from faqdesk_models.sheets import azure, qnabot
from faqdesk_models.sheets.delimited import has_header, read_delimited
from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_FILE_BYTES, Table, too_large

SUFFIXES = (".csv", ".tsv", ".xlsx")
# Notes, word lists and backups end in these too, so the content must tell.
_SOMETIMES_SHEETS = (".txt", ".json", ".zip")
# Found too, so that the owner is told how to save them and does not train a bot without them.
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers")
_HOW_TO_SAVE = (
    'It is not Unicode text. In Excel, choose Save As, then "CSV UTF-8" or "Excel Workbook".'
)


def find_files(paths: Iterable[str | Path], suffixes: Collection[str]) -> list[Path]:
    """Give the files with those endings among the paths and under them, each once."""
    found: list[Path] = []
    for path in map(Path, paths):
        if not path.is_dir():
            found.append(path)
        for folder, folders, names in os.walk(path, followlinks=True):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            # Excel and LibreOffice keep a lock file beside a sheet that is open.
            found += [Path(folder, n) for n in sorted(names) if not n.startswith((".", "~$"))]
    wanted = (path for path in found if path.suffix.lower() in suffixes)
    return list({path.resolve(): path for path in wanted}.values())


def find_sheets(paths: Iterable[str | Path]) -> list[Path]:
    found = find_files(paths, SUFFIXES + _SOMETIMES_SHEETS + _OTHER_SPREADSHEETS)
    return [path for path in found if _is_sheet(path) and not azure.is_companion(path)]


def _is_sheet(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _SOMETIMES_SHEETS:
        return True
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    if suffix == ".zip":
        return azure.qnas_member(path) is not None
    with path.open("rb") as file:
        data = file.read(16_384)
    encoding = json.detect_encoding(data)
    start = data.decode(encoding, errors="replace")
    if suffix == ".json":
        return qnabot.is_export(start)
    # Excel's "Unicode Text" is a sheet even if its headers are wrong.
    return has_header(start) or (encoding == "utf-16" and "\t" in start)


def read_tables(path: Path) -> list[Table]:
    place, suffix = Place(path), path.suffix.lower()
    with opening(place):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large(place)
        if suffix == ".zip" and (member := azure.qnas_member(path)):
            return _tables(place, Path(member).suffix.lower(), azure.unpack(path, member))
        if suffix in SUFFIXES + _SOMETIMES_SHEETS and _is_sheet(path):
            return _tables(place, suffix, path.read_bytes())
    remedy = "Unpack it" if suffix == ".zip" else "Save it as .xlsx or CSV UTF-8"
    raise UnreadableError(place, f"This kind of file is not read. {remedy}.")


@contextmanager
def opening(place: Place) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(place, f"It cannot be opened: {error.strerror or error}.") from error


def _tables(place: Place, suffix: str, data: bytes) -> list[Table]:
    if suffix == ".xlsx":
        # openpyxl is slow to import, and most bots have only CSV.
        from faqdesk_models.sheets.workbook import read_workbook

        return read_workbook(place, data)
    text = decoded(place, data)
    return [qnabot.read_qnabot(place, text) if suffix == ".json" else read_delimited(place, text)]


def decoded(place: Place, data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))  # UTF-8, -16 or -32, and never a guess
    except UnicodeDecodeError as error:
        raise UnreadableError(place, _HOW_TO_SAVE) from error
    if "\0" in text:
        raise UnreadableError(place, _HOW_TO_SAVE)
    return text
