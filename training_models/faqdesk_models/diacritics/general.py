"""The general model: a vocabulary, the tagger, and n-grams of formal and of everyday text."""

import hashlib
from functools import cache
from pathlib import Path

from faqdesk_models.diacritics.archive import unpack
from faqdesk_models.diacritics.tagger import Tagger
from faqdesk_models.diacritics.vocabulary import Vocabulary
from faqdesk_models.errors import ArchiveError

PACKAGED = Path(__file__).parent / "data" / "general.npz"


class GeneralModel:
    def __init__(self, packed: bytes, path: Path | None = None) -> None:
        contents = unpack(packed)
        self.vocabulary = Vocabulary(contents.words)
        self.formal, self.everyday = contents.ngrams
        self.tagger = Tagger(contents.graph, self.vocabulary)
        # A file that will stay is not worth holding in memory until the next save.
        self._source = path or packed

    def packed(self) -> bytes:
        return self._source.read_bytes() if isinstance(self._source, Path) else self._source


def checksum(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()


@cache
def packaged_checksum() -> str:
    return checksum(_packaged_bytes())


@cache
def packaged_model() -> GeneralModel:
    return GeneralModel(_packaged_bytes(), PACKAGED)


def release_fingerprint() -> str:
    """Give a value that changes with the packaged model, and with the code that applies it."""
    package = Path(__file__).parent
    text = package.parent / "text"
    sources = [*sorted(package.glob("*.py")), text / "chat_spellings.py", text / "normalize.py"]
    return checksum(b"".join(map(Path.read_bytes, sources)) + packaged_checksum().encode())


def _packaged_bytes() -> bytes:
    try:
        return PACKAGED.read_bytes()
    except OSError as error:
        raise ArchiveError(f"Cannot read {PACKAGED}. Install faqdesk again.") from error
