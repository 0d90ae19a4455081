"""Goes back one model, by the same choice that a server makes: the newest that works."""

from itertools import islice
from pathlib import Path

from rasa.core.agent import Agent

from faqdesk.archives import Archive, archives_in, withdraw
from faqdesk.serving.trial import load_and_try
from faqdesk_models.errors import ArchiveError


def roll_back(folder: Path) -> tuple[Path, list[Path]]:
    """Give the model that is now the newest, and where the newer ones went."""
    archives = archives_in(folder)
    working = list(islice(filter(_works, archives), 2)) if len(archives) > 1 else []
    if len(working) < 2:
        raise ArchiveError(
            f"{folder}/ holds no earlier model that works, so nothing has changed. "
            "Put one there, or undo your changes to the data and run `rasa train`."
        )
    before = working[1]
    try:
        newer = archives[: archives.index(before)]
        return before.path, [withdraw(archive) for archive in newer]
    except OSError as error:
        raise ArchiveError(f"Cannot move models out of {folder}/: {error.strerror}.") from error


def _works(archive: Archive) -> bool:
    try:
        load_and_try(Agent(), archive.path)
    except ArchiveError:
        return False
    return True
