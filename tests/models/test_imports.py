import ast
from pathlib import Path

import faqdesk_models

RASA_SIDE = {"rasa", "rasa_sdk", "faqdesk", "faqdesk_actions"}


def test_the_models_import_nothing_of_the_rasa_side():
    imported = set()
    for path in Path(faqdesk_models.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or "")
    packages = {name.partition(".")[0] for name in imported}
    assert "torch" in packages
    assert not packages & RASA_SIDE
