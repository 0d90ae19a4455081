import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from faqdesk.cli import main
from faqdesk.scaffold.project import write_project
from tests.support.projects import set_classifier_options
from tests.support.small_bot import write_sheet


@pytest.fixture
def evaluate(tmp_path):
    """Run `faqdesk evaluate` here. Its result gets the JSON file's content as `figures`."""

    def run(*arguments, status=0):
        out = tmp_path / "report"
        command = ["evaluate", "--out", *map(str, [out, *arguments])]
        result = CliRunner().invoke(main, command, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if (out / "evaluation.json").exists():
            result.figures = json.loads((out / "evaluation.json").read_bytes())
        return result

    return run


@pytest.fixture
def quick_project(tmp_path, monkeypatch, tiny_encoder):
    """Write a project that trains in a moment, and go into it."""

    def write(faqs, language="en"):
        write_project(tmp_path / "quick", language, write_sheet(tmp_path / "faqs.csv", faqs))
        monkeypatch.chdir(tmp_path / "quick")
        set_classifier_options(Path(), encoder=tiny_encoder, epochs=1, precision="float")
        return Path.cwd()

    return write
