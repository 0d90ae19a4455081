"""The export of Azure's custom question answering: a ZIP of QnAs, Settings and Synonyms."""

import re
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from faqdesk_models.sheets.problems import Place, UnreadableError
from faqdesk_models.sheets.table import MAX_FILE_BYTES, ZIP_DAMAGE, too_large

_QNAS = re.compile(r"(?!\.).*qnas\.(?:tsv|xlsx)", re.IGNORECASE)
_BREAK = re.compile(r"(?:\\r)?\\n")
_TOPIC = re.compile(r"(?:^|\|)\s*(?:topic|category)\s*:([^|]*)", re.IGNORECASE)


def qnas_member(path: Path) -> str | None:
    """Name the sheet of FAQs in a ZIP file, if Azure wrote that."""
    try:
        with ZipFile(path) as archive:
            names = archive.namelist()
    except ZIP_DAMAGE:
        return None
    return next((name for name in names if _QNAS.fullmatch(PurePosixPath(name).name)), None)


def unpack(path: Path, member: str) -> bytes:
    try:
        with ZipFile(path) as archive:
            if archive.getinfo(member).file_size > MAX_FILE_BYTES:
                raise too_large(Place(path))
            return archive.read(member)
    except ZIP_DAMAGE as error:
        raise UnreadableError(
            Place(path), "It is damaged, or has a password. Export the project again."
        ) from error


def is_companion(path: Path) -> bool:
    """Tell the files that lie beside the FAQs once the ZIP is unpacked."""
    return path.stem in ("Settings", "Synonyms") and path.with_stem("QnAs").exists()


def answer_of(cell: str) -> str:
    r"""Azure writes a line break as the two characters \n."""
    return _BREAK.sub("\n", cell).strip()


def topic_of(metadata: str) -> str:
    """Read the topic in `key:value|key:value`."""
    tagged = _TOPIC.search(metadata)
    return tagged[1] if tagged else ""
