"""Trains projects inside the test process, which saves Rasa's and torch's start-up."""

from pathlib import Path

import pytest
import yaml


def set_classifier_options(project, **options):
    path = project / "config.yml"
    config = yaml.safe_load(path.read_bytes())
    config["pipeline"][-1].update(options)
    path.write_text(yaml.safe_dump(config))


def train(project, **arguments):
    """Do what `rasa train` does, and give the new archive."""
    import rasa

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project)
        result = rasa.train("domain.yml", "config.yml", ["data"], **arguments)
        assert result.code == 0
        return Path(result.model).resolve()
