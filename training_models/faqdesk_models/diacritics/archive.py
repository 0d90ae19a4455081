"""Packs words, n-grams and other bytes into one zip file of arrays, with no pickle."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields

import numpy as np

from faqdesk_models.diacritics.ngrams import Ngrams
from faqdesk_models.errors import ArchiveError

# What numpy and zipfile raise on bytes that are not what was written.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, OSError, RuntimeError)


@dataclass(frozen=True)
class Contents:
    words: list[str]
    ngrams: list[Ngrams]
    graph: bytes = field(default=b"", repr=False)
    nudges: np.ndarray | None = None


def pack(contents: Contents) -> bytes:
    arrays = {
        "words": np.frombuffer("\n".join(contents.words).encode(), dtype=np.uint8),
        "graph": np.frombuffer(contents.graph, dtype=np.uint8),
        "count": np.array(len(contents.ngrams)),
    }
    if contents.nudges is not None:
        arrays["nudges"] = contents.nudges
    for number, ngrams in enumerate(contents.ngrams):
        for name, values in vars(ngrams).items():
            arrays[f"{number}.{name}"] = _planes(values) if name.endswith("keys") else values
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, values in arrays.items():
            # An entry of our own has a fixed date, so the same model gives the same bytes.
            entry = zipfile.ZipInfo(f"{name}.npy")
            entry.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(entry, "w") as file:
                np.save(file, values, allow_pickle=False)
    return packed.getvalue()


def unpack(packed: bytes) -> Contents:
    try:
        with np.load(io.BytesIO(packed), allow_pickle=False) as arrays:
            return Contents(
                words=arrays["words"].tobytes().decode().splitlines(),
                ngrams=[_ngrams(arrays, number) for number in range(int(arrays["count"]))],
                graph=arrays["graph"].tobytes(),
                nudges=arrays.get("nudges"),
            )
    except _DAMAGE as error:
        raise ArchiveError(f"The diacritics model is damaged ({error}). Train it again.") from error


def _ngrams(arrays: Mapping[str, np.ndarray], number: int) -> Ngrams:
    values = {}
    for name in (item.name for item in fields(Ngrams)):
        stored = arrays[f"{number}.{name}"]
        values[name] = _keys(stored) if name.endswith("keys") else stored
    return Ngrams(**values)


def _planes(keys: np.ndarray) -> np.ndarray:
    """Lay out the gaps between sorted keys byte by byte, which compresses several times better."""
    return np.ascontiguousarray(np.diff(keys, prepend=0).astype("<i8")[:, None].view(np.uint8).T)


def _keys(planes: np.ndarray) -> np.ndarray:
    gaps = np.stack(list(planes), axis=1).view("<i8").ravel()
    return np.cumsum(gaps, out=gaps)
