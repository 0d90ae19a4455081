"""Trains from a sheet or a project's data folder, into a folder that `trained:` can name."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from faqdesk_models.corpus import Corpus
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.questions import restore_corpus
from faqdesk_models.errors import DataError, OptionError
from faqdesk_models.hosts.adopting import LEARNT, learnt_questions
from faqdesk_models.inference.manifest import FILES, Manifest
from faqdesk_models.options import Options
from faqdesk_models.sheets.project_data import read_project_data
from faqdesk_models.training.checks import check_corpus


def read_corpus(paths: Sequence[Path], language: str) -> Corpus:
    """Read what `rasa train` would give the classifier from these paths."""
    if missing := [path for path in paths if not path.exists()]:
        raise DataError(f"There is no {missing[0]}. Name a sheet, or a project's data folder.")
    data = read_project_data(paths, None)
    data.problems.raise_errors()
    if not data.questions:
        raise DataError(
            f"There are no questions in {', '.join(map(str, paths))}. "
            "Name a sheet (.csv, .tsv or .xlsx), or a project's data folder."
        )
    # An FAQ's first question is the one that visitors see, so what extends it comes last.
    examples = [example for faq in data.faqs if not faq.extends_yaml for example in faq.examples]
    examples += [example for example, _ in data.written.questions]
    examples += [example for faq in data.faqs if faq.extends_yaml for example in faq.examples]
    lists = data.written.lists
    synonyms = {text: name for name, texts in lists["synonym"].items() for text in texts}
    synonyms |= {
        one.text[e.start : e.end]: e.value for one in examples for e in one.entities if e.value
    }
    answers = {faq.label: faq.answer for faq in data.faqs if faq.answer}
    unique = list(dict.fromkeys(examples))
    return Corpus(unique, language, synonyms, lists["regex"], lists["lookup"], answers)


def train_into(folder: Path, corpus: Corpus, options: Options) -> Manifest:
    """A model that is already in `folder` stays until the new one is whole."""
    check_corpus(corpus)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / LEARNT).exists() and any(folder.glob("[!.]*")):
            raise OptionError(f"{folder} holds other files. Name a new folder.")
        scratch = tempfile.TemporaryDirectory(prefix=".", dir=folder)
    except OSError as error:
        raise OptionError(f"The model cannot go in {folder}: {error.strerror}.") from error

    # Imported late, so that an error in the data is told before torch loads.
    from faqdesk_models.training.train import train_model

    with scratch:
        if corpus.language == "vi":
            corpus, _ = restore_corpus(corpus, Restorer.general(), corpus.answers.values())
        draft = Path(scratch.name)
        manifest = train_model(corpus, options, draft)
        (draft / LEARNT).write_text(json.dumps(learnt_questions(corpus)))
        for name in (LEARNT, *FILES):
            (draft / name).replace(folder / name)
    return manifest
