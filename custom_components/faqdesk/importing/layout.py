"""Where Rasa's own commands look for a project's files."""

from pathlib import Path

CONFIG = "config.yml"
DATA = "data"


def domain_in(project: Path) -> Path:
    return project / ("domain" if (project / "domain").is_dir() else "domain.yml")
