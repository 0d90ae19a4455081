"""The archives in a project's models/ folder, which is all that replicas share of a model."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

WITHDRAWN = "withdrawn"


@dataclass(frozen=True, order=True)
class Archive:
    """A file as it was when listed. Once rewritten, it is another archive."""

    modified: int
    path: Path
    size: int

    @classmethod
    def at(cls, path: Path) -> "Archive":
        status = path.stat()
        return cls(status.st_mtime_ns, path, status.st_size)


def archives_in(folder: Path) -> list[Archive]:
    """Give the newest first, by the time of the last change, as Rasa chooses."""
    archives = []
    for path in folder.glob("[!.]*.tar.gz"):
        with suppress(FileNotFoundError):
            archives.append(Archive.at(path))
    return sorted(archives, reverse=True)


def add_archive(source: Path, folder: Path) -> Archive:
    """Copy it in as the newest. No reader sees it half written."""
    draft = folder / f".{source.name}.{os.getpid()}"
    try:
        with source.open("rb") as original, draft.open("wb") as copy:
            shutil.copyfileobj(original, copy)
            copy.flush()
            os.fsync(copy.fileno())
        return Archive.at(draft.replace(folder / source.name))
    finally:
        draft.unlink(missing_ok=True)


def withdraw(archive: Archive) -> Path:
    """Move it to a subfolder, where neither Rasa nor faqdesk looks, and give its new path."""
    folder, name = archive.path.parent / WITHDRAWN, archive.path.name
    folder.mkdir(exist_ok=True)
    is_taken = (folder / name).exists()
    return archive.path.rename(folder / (f"{archive.modified}-{name}" if is_taken else name))
