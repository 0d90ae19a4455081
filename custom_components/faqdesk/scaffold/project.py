"""Writes a project: a copy of a bundled bot, or the skeleton around an owner's sheet."""

import csv
import json
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import jinja2
import yaml

from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.errors import DataError, OptionError
from faqdesk_models.sheets import read_faqs
from faqdesk_models.sheets.markup import write_markup
from faqdesk_models.text.languages import base_language
from faqdesk_models.text.normalize import question_key

_HERE = Path(__file__).parent
_WRITTEN_BY_A_BOT = shutil.ignore_patterns("models", "results", ".rasa", ".faqdesk", "__pycache__")


def bundled_bots() -> dict[str, Path]:
    """A wheel holds them in the package, and a checkout beside it."""
    packaged = _HERE.parent / "templates"
    root = packaged if packaged.is_dir() else _HERE.parents[2] / "rasa_project"
    return {config.parent.name: config.parent for config in sorted(root.glob("*/config.yml"))}


def has_phrases(language: str) -> bool:
    return (_HERE / "phrases" / f"{base_language(language)}.yml").is_file()


def copy_bot(name: str, folder: Path) -> None:
    bots = bundled_bots()
    if name not in bots:
        raise OptionError(f"There is no template '{name}'. Choose one of: {', '.join(bots)}.")
    _install(bots[name], folder)


def write_project(folder: Path, language: str, sheet: Path | None) -> None:
    """Write a project around `sheet`, or around three sample FAQs. On an error, write nothing."""
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z]{2,4})?", language):
        raise OptionError(f"'{language}' is no language code. Give one such as en, vi or ko.")
    spoken = base_language(language) if has_phrases(language) else "en"
    phrases = yaml.safe_load((_HERE / "phrases" / f"{spoken}.yml").read_bytes())
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        (draft / "data").mkdir()
        if sheet:
            shutil.copyfile(sheet, draft / "data" / sheet.name)
        else:
            sheet = _write_starter_sheet(draft / "data" / "faqs.csv", phrases["starter_sheet"])
        _render_skeleton(draft, _settings(folder, language, phrases, sheet))
        _install(draft, folder)


def _settings(folder: Path, language: str, phrases: dict[str, Any], sheet: Path) -> dict[str, Any]:
    examples = [example for faq in read_faqs([sheet]) for example in faq.examples]
    first = next((example for example in examples if example.label != OUT_OF_SCOPE), None)
    if first is None:
        raise DataError(f"{sheet} has no FAQ. Add a row with a question and an answer.")
    # Where the sheet answers "hello" itself, its answer wins.
    taken = {question_key(example.text) for example in examples}
    return {
        "name": folder.resolve().name,
        "language": language,
        "restores_diacritics": base_language(language) == "vi",
        "phrases": phrases,
        "examples": {
            intent: [text for text in texts if question_key(text) not in taken]
            for intent, texts in phrases["examples"].items()
        },
        "sample": {"label": first.label, "question": write_markup(first.text, first.entities)},
    }


def _write_starter_sheet(path: Path, rows: list[list[str]]) -> Path:
    # With a byte-order mark, Excel opens the file as UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([["id", "question", "alternatives", "answer"], *rows])
    return path


def _render_skeleton(draft: Path, settings: dict[str, Any]) -> None:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "skeleton"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    for name in environment.list_templates():
        target = draft / name.removesuffix(".j2")
        target.parent.mkdir(exist_ok=True)
        target.write_text(environment.get_template(name).render(settings), encoding="utf-8")


def _install(source: Path, folder: Path) -> None:
    if folder.is_file():
        raise OptionError(f"{folder} is a file. Name a new folder.")
    skipped = _WRITTEN_BY_A_BOT(source, [path.name for path in source.iterdir()])
    entries = [path for path in source.iterdir() if path.name not in skipped]
    if clashes := sorted(path.name for path in entries if (folder / path.name).exists()):
        raise OptionError(f"{folder} already has {', '.join(clashes)}. Name a new folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for path in entries:
        if path.is_dir():
            shutil.copytree(path, folder / path.name, ignore=_WRITTEN_BY_A_BOT)
        else:
            shutil.copyfile(path, folder / path.name)
