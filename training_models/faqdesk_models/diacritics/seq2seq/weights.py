"""The encoder-decoder's saved form: one zip file of arrays, with no pickle."""

import io
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from faqdesk_models.diacritics.general import PACKAGED as DEFAULT_MODEL
from faqdesk_models.diacritics.general import checksum
from faqdesk_models.errors import ArchiveError

FORMAT = 1
FILE_NAME = "seq2seq.npz"
PACKAGED = DEFAULT_MODEL.with_name(FILE_NAME)


@dataclass(frozen=True)
class Weights:
    words: list[str] = field(repr=False)  # those that the network was trained on
    encoder: bytes = field(repr=False)
    decoder: bytes = field(repr=False)
    new_words: list[str] = field(default_factory=list)
    nudges: np.ndarray | None = None

    def write(self, path: Path) -> None:
        parts = {
            "words": "\n".join(self.words).encode(),
            "new_words": "\n".join(self.new_words).encode(),
            "encoder": self.encoder,
            "decoder": self.decoder,
        }
        arrays = {name: np.frombuffer(part, dtype=np.uint8) for name, part in parts.items()}
        if self.nudges is not None:
            arrays["nudges"] = self.nudges
        with path.open("wb") as file:
            np.savez_compressed(file, format=FORMAT, **arrays)

    @classmethod
    def read(cls, path: Path) -> "Weights":
        try:
            with np.load(io.BytesIO(path.read_bytes()), allow_pickle=False) as arrays:
                if (found := int(arrays["format"])) != FORMAT:
                    raise ArchiveError(
                        f"{path} has format {found}, and this release reads format {FORMAT}. "
                        "Train it again, or install the release that saved it."
                    )
                return cls(
                    arrays["words"].tobytes().decode().splitlines(),
                    arrays["encoder"].tobytes(),
                    arrays["decoder"].tobytes(),
                    arrays["new_words"].tobytes().decode().splitlines(),
                    arrays.get("nudges"),
                )
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, OSError) as error:
            remedy = "Install faqdesk again" if path == PACKAGED else "Train it again"
            raise ArchiveError(f"{path} is missing or damaged ({error}). {remedy}.") from error


def seq2seq_fingerprint() -> str:
    """Give a value that changes with the packaged weights, and with this package's code."""
    sources = [*sorted(Path(__file__).parent.glob("*.py")), PACKAGED]
    return checksum(b"".join(path.read_bytes() for path in sources if path.is_file()))
