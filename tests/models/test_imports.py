import ast
import re
import sys
from pathlib import Path

import faqdesk_actions
import faqdesk_models

RASA_SIDE = {"rasa", "rasa_sdk", "faqdesk", "faqdesk_actions"}
DISTRIBUTIONS = {
    "sentence_transformers": "sentence-transformers",
    "sklearn": "scikit-learn",
    "torchcrf": "pytorch-crf",
    "yaml": "pyyaml",
}


def packages_imported_by(package):
    imported = set()
    for path in Path(package.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or "")
    return {name.partition(".")[0] for name in imported}


def test_the_models_import_nothing_of_the_rasa_side():
    packages = packages_imported_by(faqdesk_models)
    assert "torch" in packages
    assert not packages & RASA_SIDE


def test_the_models_install_alone_with_all_that_they_import():
    project = (Path(faqdesk_models.__file__).parents[1] / "pyproject.toml").read_text()
    declared = set(re.findall(r'^    "([\w-]+)', project, re.MULTILINE))
    imported = packages_imported_by(faqdesk_models) - sys.stdlib_module_names - {"faqdesk_models"}
    assert {DISTRIBUTIONS.get(name, name) for name in imported} <= declared


def test_the_actions_import_neither_rasa_nor_the_components():
    assert packages_imported_by(faqdesk_actions) & RASA_SIDE == {"rasa_sdk", "faqdesk_actions"}
