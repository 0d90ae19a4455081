"""The record of one training. It lies in the project, so that every replica can show it."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

Stage = Literal["none", "training", "comparing", "ready", "failed", "live"]


def folder_in(project: Path) -> Path:
    return project / ".faqdesk" / "publish"


@dataclass
class Run:
    stage: Stage = "none"
    id: str = ""
    against: str = ""  # the archive that was live at the start
    version: str = ""  # of the FAQs at the start
    archive: str = ""
    failure: str = ""
    percent: int = 0
    compared: int = 0
    # For better, worse and different: how many questions, and the first of them
    counts: dict[str, int] = field(default_factory=dict)
    examples: dict[str, list[dict[str, Any]]] = field(default_factory=dict)

    @property
    def is_busy(self) -> bool:
        return self.stage in ("training", "comparing")

    @classmethod
    def load(cls, folder: Path) -> "Run":
        try:
            return cls(**json.loads((folder / "run.json").read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return cls()

    def save(self, folder: Path) -> None:
        draft = folder / "run.new"
        draft.write_text(json.dumps(asdict(self)))
        draft.replace(folder / "run.json")
