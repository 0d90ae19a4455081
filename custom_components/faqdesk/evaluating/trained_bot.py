"""The parts of a Rasa model archive that choose an answer, loaded without starting Rasa."""

import json
import tarfile
import tempfile
import zlib
from dataclasses import dataclass, fields
from pathlib import Path, PurePosixPath
from typing import Any

from faqdesk.archives import archives_in
from faqdesk_models.acts.detector import Detector
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.diacritics import Restorer
from faqdesk_models.errors import ArchiveError
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options


@dataclass(frozen=True)
class TrainedBot:
    archive: Path
    predictor: Predictor
    restorer: Restorer | None
    detector: Detector | None
    responses: dict[str, list[dict[str, Any]]]


def load_bot(model: Path) -> TrainedBot:
    """Load an archive, or the newest one in a folder."""
    archives = [model] if model.is_file() else [one.path for one in archives_in(model)]
    if not archives:
        raise ArchiveError(f"There is no trained bot at {model}. Run `rasa train` first.")
    archive = archives[0]

    with tempfile.TemporaryDirectory() as scratch:
        try:
            _unpack(archive, Path(scratch))
            metadata = json.loads(Path(scratch, "metadata.json").read_bytes())
            nodes = metadata["predict_schema"]["nodes"].values()
        except (tarfile.TarError, zlib.error, EOFError, OSError, ValueError, KeyError) as error:
            raise ArchiveError(
                f"{archive} is damaged, or is no Rasa model. Run `rasa train` again."
            ) from error

        classifier = _component(nodes, "FAQClassifier")
        if classifier is None:
            raise ArchiveError(
                f"{archive} was trained without faqdesk.FAQClassifier. Score it with `rasa test`."
            )
        restorer = _component(nodes, "DiacriticRestorer")
        detector = _component(nodes, "QuestionDetector")
        saved = Path(scratch, "components")
        return TrainedBot(
            archive,
            Predictor.load(saved / classifier["resource"]["name"], _options(Options, classifier)),
            Restorer.load(saved / restorer["resource"]["name"]) if restorer else None,
            Detector.load(saved / detector["resource"]["name"], _options(ActOptions, detector))
            if detector
            else None,
            metadata["domain"].get("responses", {}),
        )


def _options(kind: Any, node: dict[str, Any]) -> Any:
    config = node["config"]
    return kind(**{f.name: config[f.name] for f in fields(kind) if f.name in config})


def _unpack(archive: Path, folder: Path) -> None:
    """Take only plain files, and none that would land outside the folder."""
    with tarfile.open(archive, "r:gz") as tar:
        for member in tar:
            path = PurePosixPath(member.name)
            if member.isfile() and not path.is_absolute() and ".." not in path.parts:
                tar.extract(member, folder, set_attrs=False)


def _component(nodes: Any, name: str) -> dict[str, Any] | None:
    ours = (node for node in nodes if node["uses"].startswith("faqdesk."))
    return next((node for node in ours if node["uses"].endswith(f".{name}")), None)
