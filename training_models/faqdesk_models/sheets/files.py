"""Finding sheets, and opening each with the reader for its format."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from faqdesk_models.sheets.delimited import read_delimited
from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_FILE_BYTES, Table

SUFFIXES = (".csv", ".tsv", ".xlsx")
# Found too, so that the owner is told how to save them and does not train a bot without them.
_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".xlsm", ".ods", ".numbers")
_DELIMITED = (".csv", ".tsv", ".txt")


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
    paths = [Path(path) for path in paths]
    texts = [path for path in find_files(paths, [".txt"]) if _is_unicode_text(path)]
    return find_files(paths, SUFFIXES + _OTHER_SPREADSHEETS) + texts


def _is_unicode_text(path: Path) -> bool:
    """Tell Excel's "Unicode Text" from the notes and word lists that also end in .txt."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return start.startswith(b"\xff\xfe") and b"\t\x00" in start


def read_tables(path: Path) -> list[Table]:
    place, suffix = Place(path), path.suffix.lower()
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UnreadableError(
                place, f"It is over {MAX_FILE_BYTES // 10**6} MB. Split it into several files."
            )
        if suffix == ".xlsx":
            # openpyxl is slow to import, and most bots have only CSV.
            from faqdesk_models.sheets.workbook import read_workbook

            return read_workbook(path)
        if suffix in _DELIMITED:
            return [read_delimited(path)]
    except OSError as error:
        raise UnreadableError(place, f"It cannot be opened: {error.strerror or error}.") from error
    raise UnreadableError(place, "This kind of file is not read. Save it as .xlsx or CSV UTF-8.")
