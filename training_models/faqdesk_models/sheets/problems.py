"""Problems are collected, not raised one by one, so that an owner mends a sheet in one go."""

import logging
from dataclasses import dataclass, field
from pathlib import Path

from faqdesk_models.errors import DataError

YAML_SUFFIXES = (".yml", ".yaml")
_LOGGED_WARNINGS = 10


@dataclass(frozen=True, order=True)
class Place:
    """Where to look. Rows count as a spreadsheet program shows them; 0 is the whole file."""

    path: Path
    worksheet: str = ""
    row: int = 0

    @property
    def is_yaml(self) -> bool:
        return self.path.suffix.lower() in YAML_SUFFIXES

    def at(self, row: int) -> "Place":
        return Place(self.path, self.worksheet, row)

    def __str__(self) -> str:
        here = Path.cwd()
        parts = [str(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path)]
        if self.worksheet:
            parts.append(f'worksheet "{self.worksheet}"')
        if self.row:
            is_json = self.path.suffix.lower() == ".json"
            parts.append(f"{'line' if self.is_yaml else 'item' if is_json else 'row'} {self.row}")
        return ", ".join(parts)


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


@dataclass
class Problems:
    """Errors stop training. Warnings do not."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, place: Place, message: str) -> None:
        self.errors.append(Problem(place, message))

    def warn(self, place: Place, message: str) -> None:
        self.warnings.append(Problem(place, message))

    def raise_errors(self) -> None:
        """Raise every error in one DataError. With none, log the first warnings."""
        if self.errors:
            lines = "\n".join(f"  {problem}" for problem in sorted(self.errors))
            raise DataError(f"The data has {counted(len(self.errors), 'error')}:\n{lines}")
        logger = logging.getLogger(__package__)
        for problem in sorted(self.warnings)[:_LOGGED_WARNINGS]:
            logger.warning("%s", problem)
        if rest := len(self.warnings[_LOGGED_WARNINGS:]):
            logger.warning("`faqdesk check` lists %s.", counted(rest, "more warning"))


class UnreadableError(DataError):
    """Nothing more can be read from this file."""

    def __init__(self, place: Place, message: str) -> None:
        self.problem = Problem(place, message)
        super().__init__(str(self.problem))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, most: int = 70) -> str:
    """Give a cell's text on one line, short enough for a message."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= most else f'"{line[: most - 3]}..."'
