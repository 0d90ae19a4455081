"""The project's FAQs as the page shows them, and the one file that it writes."""

import os
import secrets
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path

from filelock import FileLock

from faqdesk.importing.layout import CONFIG, DATA, domain_in
from faqdesk_actions.hand_off.tickets import timestamp
from faqdesk_actions.spreadsheet import as_csv
from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.errors import FaqdeskError
from faqdesk_models.sheets import find_sheets
from faqdesk_models.sheets.changes import CHANGES_SHEET, Change, as_rows
from faqdesk_models.sheets.files import find_files
from faqdesk_models.sheets.ids import label_of
from faqdesk_models.sheets.problems import YAML_SUFFIXES, Place
from faqdesk_models.sheets.project_data import (
    NO_IMPORTER,
    ProjectData,
    read_project_data,
    reads_sheets,
)
from faqdesk_models.text.normalize import question_key
from faqdesk_models.training.store import digest

TO_REFUSE = "Questions to refuse"


class RefusedChange(FaqdeskError):
    """Nothing was written, and the message tells the owner why."""


@dataclass(frozen=True)
class Entry:
    id: str
    examples: tuple[Example, ...]
    answer: str = ""  # empty for the questions to refuse, and for an FAQ that YAML defines
    topic: str = ""
    fixed: int = 0  # how many of the first examples stand in YAML

    @property
    def label(self) -> str:
        return label_of(self.id)

    @property
    def questions(self) -> list[str]:
        return [example.text for example in self.examples]

    @property
    def title(self) -> str:
        return TO_REFUSE if self.id == OUT_OF_SCOPE else self.examples[0].text

    @property
    def version(self) -> str:
        return digest(self.questions, self.answer, self.topic)


class Contents:
    """The project's files at one moment."""

    def __init__(self, data: ProjectData) -> None:
        self.sheets = data.sheets
        self.originals = data.sheets.originals
        self.errors = sorted(data.problems.errors)
        self._questions = [example for example, _ in data.questions]

    @cached_property
    def entries(self) -> dict[str, Entry]:
        entries = {
            faq_id: Entry(faq_id, tuple(examples), "", examples[0].topic or "", len(examples))
            for faq_id, examples in self.originals.yaml_only.items()
        }
        for faq in self.sheets.faqs:
            if in_yaml := entries.get(faq.id):
                entries[faq.id] = replace(in_yaml, examples=in_yaml.examples + faq.examples)
            else:
                entries[faq.id] = Entry(faq.id, faq.examples, faq.answer, faq.topic or "")
        entries.setdefault(OUT_OF_SCOPE, Entry(OUT_OF_SCOPE, ()))
        return entries

    @cached_property
    def by_label(self) -> dict[str, Entry]:
        return {entry.label: entry for entry in self.entries.values()}

    @property
    def faqs(self) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.id != OUT_OF_SCOPE]

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each question's label, by its `question_key`."""
        return {question_key(example.text): example.label for example in self._questions}

    @cached_property
    def yaml_questions(self) -> dict[str, list[str]]:
        questions: dict[str, list[str]] = {}
        for example in self.originals.in_yaml:
            questions.setdefault(example.label, []).append(example.text)
        return questions

    @cached_property
    def version(self) -> str:
        return digest([entry.version for entry in self.entries.values()])

    def title_of(self, label: str) -> str:
        return self.by_label[label].title if label in self.by_label else label


def new_decision() -> str:
    # A spreadsheet program would take 123e45 for a number.
    return f"d{secrets.token_hex(5)}"


class Book:
    def __init__(self, project: Path) -> None:
        self._project = project
        self._sheet = project / DATA / CHANGES_SHEET
        self._cached: tuple[object, Contents] | None = None

    def read(self) -> Contents:
        """Read again only if a file has changed, here or on another replica."""
        stamps, cached = self._stamps(), self._cached
        if cached is None or cached[0] != stamps:
            cached = self._cached = stamps, self._read()
        return cached[1]

    def add(self, make: Callable[[Contents], Sequence[Change]]) -> str:
        """Write the changes that `make` gives for the newest contents, as one decision."""
        decision, now = new_decision(), timestamp(datetime.utcnow())
        self.rewrite(
            lambda contents: [
                *contents.sheets.changes,
                *(replace(change, decision=decision, time=now) for change in make(contents)),
            ]
        )
        return decision

    def rewrite(self, make: Callable[[Contents], list[Change]]) -> None:
        """Replace all changes. Other tabs and replicas wait, and no reader sees half a file."""
        lock = self._project / ".faqdesk" / "changes.lock"
        lock.parent.mkdir(exist_ok=True)
        with FileLock(lock, timeout=30):
            contents = self.read()
            if contents.errors:
                raise RefusedChange(f"First mend this error. {contents.errors[0]}")
            changes = make(contents)
            if changes != contents.sheets.changes:
                _require_no_new_conflict(contents, changes)
                self._write(as_csv(as_rows(changes)))

    def _read(self) -> Contents:
        data = read_project_data([self._project / DATA], domain_in(self._project))
        config = self._project / CONFIG
        if not reads_sheets(config, data.problems):
            data.problems.error(Place(config), NO_IMPORTER)
        for change in data.sheets.changes:
            if change.place.path != self._sheet:
                data.problems.error(change.place, f"Move this sheet to {DATA}/{CHANGES_SHEET}.")
                break
        return Contents(data)

    def _stamps(self) -> list[tuple[Path, int, int, int]]:
        places = [self._project / DATA, self._project / CONFIG, domain_in(self._project)]
        stamps = []
        for path in [*find_sheets(places), *find_files(places, YAML_SUFFIXES)]:
            with suppress(FileNotFoundError):
                status = path.stat()
                stamps.append((path, status.st_ino, status.st_mtime_ns, status.st_size))
        return stamps

    def _write(self, content: bytes) -> None:
        sheet = self._sheet.resolve()  # A link to it stays a link.
        draft = sheet.with_name(f".{sheet.name}.new")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if sheet.exists():
                shutil.copymode(sheet, draft)
            draft.replace(sheet)
        finally:
            draft.unlink(missing_ok=True)


def _require_no_new_conflict(contents: Contents, changes: list[Change]) -> None:
    known = {(c.decision, c.text) for one in contents.sheets.conflicts for c in one.changes}
    for conflict in contents.originals.merge(changes).conflicts:
        # Undoing the choice between two versions rightly brings both back.
        is_a_choice = conflict.theirs is not None
        if not is_a_choice and (conflict.change.decision, conflict.change.text) not in known:
            raise RefusedChange(
                "Later changes build on this one. Undo those first, under History."
                if conflict.is_orphaned
                else f"That cannot be done. {conflict.reason}"
            )
