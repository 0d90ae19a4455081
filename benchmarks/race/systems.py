"""The systems that are compared."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks import projects
from benchmarks.datasets import Split
from benchmarks.race import stock

SETFIT_PYTHON = projects.ROOT / ".tools" / "setfit" / "bin" / "python"


@dataclass(frozen=True)
class System:
    title: str
    worker: str
    # From a split, a folder, a seed and whether the training is shortened
    write_project: Callable[[Split, Path, int, bool], None] | None = None
    python: Path = Path(sys.executable)
    is_ours: bool = False
    is_slow: bool = False
    is_seeded: bool = True
    finds_entities: bool = False


def _ours(title: str, **options: Any) -> System:
    def write(split: Split, folder: Path, seed: int, shortened: bool) -> None:
        projects.write_bot(split, folder, seed=seed, **options)

    return System(title, "rasa_bot", write, is_ours=True, finds_entities=True)


SYSTEMS = {
    "faqdesk": _ours("faqdesk"),
    "maqa": _ours("faqdesk, maqa", architecture="maqa"),
    "diet": System("DIET", "rasa_bot", stock.write_diet, is_slow=True, finds_entities=True),
    "selector": System("ResponseSelector", "rasa_bot", stock.write_selector, is_slow=True),
    "setfit": System("SetFit", "set_fit", python=SETFIT_PYTHON, is_slow=True),
    "tfidf": System("TF-IDF", "tfidf", is_seeded=False),
}
DEFAULT_SYSTEMS = [name for name in SYSTEMS if name != "maqa"]
