"""A look-up's table, read again whenever its file changes."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from faqdesk_actions.look_up.words import Vocabulary, Words, words_of
from faqdesk_actions.names import LOOK_UP_PREFIX
from faqdesk_models.sheets import find_sheets
from faqdesk_models.sheets.columns import HEADER_ROWS, HEADERS
from faqdesk_models.sheets.entries import check_cells
from faqdesk_models.sheets.files import read_tables
from faqdesk_models.sheets.problems import Place, Problems, UnreadableError, quoted
from faqdesk_models.sheets.table import Table
from faqdesk_models.text.normalize import strip_diacritics

logger = logging.getLogger(__name__)

TABLES = Path("tables")

_HEADERS = {
    "name": "name, names, tên, 이름, 명칭, 名称, 名稱, атауы, аты",
    "aliases": "aliases, alias, other names, synonyms, tên khác, 별칭, 别名, 別名, басқа атаулары",
    "answer": HEADERS["answer"],
}


@dataclass(frozen=True, eq=False)
class Row:
    """A faulty row has no answer. It stays, so that its name is not taken for another's."""

    name: str
    aliases: tuple[str, ...]
    answer: str | None

    @cached_property
    def spellings(self) -> set[Words]:
        spaced = {words for text in (self.name, *self.aliases) if (words := words_of(text))}
        joinable = (s for s in spaced if all(len(word) > 1 and word.isalpha() for word in s))
        return spaced | {("".join(words),) for words in joinable}

    @cached_property
    def words(self) -> set[str]:
        return {word for spelling in self.spellings for word in spelling}


class NameTable:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.rows = {row.name: row for row in rows}
        self.rows_with: dict[str, list[Row]] = defaultdict(list)
        for row in self.rows.values():
            for word in row.words:
                self.rows_with[word].append(row)
        self.vocabulary = Vocabulary(self.rows_with)


def check_tables(intents: Iterable[str], problems: Problems) -> None:
    """Note the faults of every table, and each look-up among the intents that has none."""
    names = {path.stem for path in find_sheets([TABLES])}
    names.update(i.removeprefix(LOOK_UP_PREFIX) for i in intents if i.startswith(LOOK_UP_PREFIX))
    for name in {name.casefold(): name for name in sorted(names)}.values():
        try:
            read_table(_file_of(name), problems)
        except UnreadableError as error:
            problems.errors.append(error.problem)


def report_table_problems() -> None:
    """Log them now, before a visitor meets them."""
    problems = Problems()
    check_tables((), problems)
    for problem in problems.errors:
        logger.error("%s", problem)


def load_table(name: str) -> NameTable:
    return _read_once(*file_version(_file_of(name)))


def _file_of(name: str) -> Path:
    files = [path for path in find_sheets([TABLES]) if path.stem.casefold() == name.casefold()]
    if not files:
        message = f"There is no table {TABLES / name}.csv, .tsv or .xlsx. Add one."
        raise UnreadableError(Place(TABLES), message)
    if len(files) > 1:
        message = f"{files[0]} and {files[1]} are both the table {name}. Keep one."
        raise UnreadableError(Place(TABLES), message)
    return files[0]


def file_version(path: Path) -> tuple[Path, int, int]:
    status = path.stat()
    return path.resolve(), status.st_mtime_ns, status.st_size


@lru_cache(maxsize=32)
def _read_once(path: Path, *version: int) -> NameTable:
    problems = Problems()
    table = read_table(path, problems)
    for problem in problems.errors:
        logger.warning("%s Until then, that name gets no answer.", problem)
    return table


def read_table(path: Path, problems: Problems) -> NameTable:
    sheets = [sheet for sheet in read_tables(path) if sheet.rows]
    headed = [(sheet, header) for sheet in sheets if (header := _find_header(sheet))]
    if not headed:
        found = ", ".join(
            quoted(cell, 30) for sheet in sheets[:1] for cell in sheet.rows[0][1] if cell
        )
        raise UnreadableError(
            Place(path),
            f'No row has the headers "name" and "answer". Found: {found or "nothing"}. '
            "Rename the columns, or add a header row.",
        )
    rows: dict[Words, Row] = {}
    for sheet, header in headed:
        for place, row in _rows(sheet, *header, problems):
            key = words_of(row.name)
            if earlier := rows.get(key):
                agreed = earlier.answer == row.answer
                if not agreed:
                    problems.error(place, f"{quoted(row.name)} has another answer above. Keep one.")
                row = Row(
                    earlier.name, earlier.aliases + row.aliases, row.answer if agreed else None
                )
            rows[key] = row
    return NameTable(rows.values())


def _header_key(cell: str) -> str:
    words = words_of(re.split(r"[(（/]", cell)[0])
    return strip_diacritics("".join(filter(str.isalnum, words)))


_ROLES = {_header_key(name): role for role, names in _HEADERS.items() for name in names.split(", ")}


def _find_header(sheet: Table) -> tuple[int, dict[str, int]] | None:
    """Give the header's index among the rows, and each role's column."""
    for index, (number, cells) in enumerate(sheet.rows[:HEADER_ROWS]):
        roles = [_ROLES.get(_header_key(cell)) for cell in cells]
        if "name" in roles and "answer" in roles:
            for role in _HEADERS:
                if roles.count(role) > 1:
                    message = f"Two columns are headed {quoted(role)}. Rename or remove one."
                    raise UnreadableError(sheet.place.at(number), message)
            return index, {role: column for column, role in enumerate(roles) if role}
    return None


def _rows(
    sheet: Table, start: int, columns: dict[str, int], problems: Problems
) -> Iterator[tuple[Place, Row]]:
    header = sheet.rows[start][1]
    for number, cells in sheet.rows[start + 1 :]:
        place, errors_before = sheet.place.at(number), len(problems.errors)
        cell = {role: cells[at] if at < len(cells) else "" for role, at in columns.items()}
        name, answer = " ".join(cell["name"].split()), cell["answer"]
        if cells == header or not (name or answer):
            continue
        if not words_of(name):
            problems.error(place, "This row has no name. Give it one.")
            continue
        if not answer:
            problems.error(place, f"{quoted(name)} has no answer. Give it one.")
        if sheet.delimiter and any(cells[len(header) :]):
            problems.error(
                place,
                "This row has more cells than the header. "
                f"Put a cell that holds {sheet.delimiter!r} between quotation marks.",
            )
        check_cells({"answer": [answer]}, place, problems)
        aliases = tuple(re.split(r"[|;\n]", cell.get("aliases", "")))
        yield place, Row(name, aliases, answer if len(problems.errors) == errors_before else None)
