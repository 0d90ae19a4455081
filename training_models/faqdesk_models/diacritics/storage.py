"""A restorer's saved form: the general model, what it was adapted on, and their checksums."""

import json
from pathlib import Path

from faqdesk_models.diacritics.archive import Contents, pack, unpack
from faqdesk_models.diacritics.general import (
    GeneralModel,
    checksum,
    packaged_checksum,
    packaged_model,
)
from faqdesk_models.errors import ArchiveError

FORMAT = 1
_MANIFEST, _GENERAL, _ADAPTATION = "restorer.json", "general.npz", "adaptation.npz"


def write(folder: Path, general: GeneralModel, adaptation: Contents) -> None:
    files = {_GENERAL: general.packed(), _ADAPTATION: pack(adaptation)}
    folder.mkdir(parents=True, exist_ok=True)
    for name, packed in files.items():
        (folder / name).write_bytes(packed)
    manifest = {"format": FORMAT, "sha256": {name: checksum(data) for name, data in files.items()}}
    (folder / _MANIFEST).write_text(json.dumps(manifest, indent=2), encoding="utf-8")


def read(folder: Path) -> tuple[GeneralModel, Contents]:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] != FORMAT:
            raise ArchiveError(
                f"The restorer in {folder} has format {manifest['format']}, and this release reads "
                f"format {FORMAT}. Train it again, or install the release that saved it."
            )
        sums = {name: manifest["sha256"][name] for name in (_GENERAL, _ADAPTATION)}
        files = {name: (folder / name).read_bytes() for name in sums}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ArchiveError(
            f"The restorer in {folder} is missing or damaged ({error}). Train it again."
        ) from error
    for name, packed in files.items():
        if checksum(packed) != sums[name]:
            raise ArchiveError(f"{folder / name} is damaged: its checksum differs. Train it again.")
    # Restorers that grew from the packaged model share one copy of it.
    shared = sums[_GENERAL] == packaged_checksum()
    return packaged_model() if shared else GeneralModel(files[_GENERAL]), unpack(files[_ADAPTATION])
