"""Cross-validates a project's data with the settings in its config.yml."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import RasaException
from rasa.shared.importers.importer import TrainingDataImporter

from faqdesk.nlu.corpus import corpus_of
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.options import architecture_in
from faqdesk_models.errors import DataError, OptionError
from faqdesk_models.evaluation.cross_validation import cross_validate
from faqdesk_models.evaluation.report import Evaluation
from faqdesk_models.options import Options
from faqdesk_models.sheets.problems import Problems
from faqdesk_models.sheets.yaml_data import importers_in
from faqdesk_models.text.languages import base_language
from faqdesk_models.training.checks import check_corpus


def cross_validate_project(
    config_file: Path, data: Sequence[Path], domain: Path, folds: int, tell: Callable[[str], None]
) -> Evaluation:
    if not config_file.is_file():
        raise OptionError(f"There is no {config_file}. Run this in the bot's folder.")
    problems = Problems()
    importers_in(config_file, problems)  # Rasa's own message for broken YAML names no file.
    problems.raise_errors()
    try:
        importer = TrainingDataImporter.load_nlu_importer_from_config(
            str(config_file), str(domain) if domain.exists() else None, list(map(str, data))
        )
        config, training_data = importer.get_config(), importer.get_nlu_data()
    except RasaException as error:
        raise DataError(str(error)) from error

    given = _settings_of(config, "FAQClassifier")
    if given is None:
        raise OptionError(f"The pipeline in {config_file} has no faqdesk.FAQClassifier. Add it.")
    options = Options.parse(given)
    corpus = corpus_of(training_data, base_language(config.get("language")))
    check_corpus(corpus)
    restoring = _settings_of(config, "DiacriticRestorer")
    restorer = None if restoring is None else Restorer.general(architecture_in(restoring))
    variants = [one for variants in training_data.responses.values() for one in variants]
    answers = [one["text"] for one in variants if isinstance(one.get("text"), str)]

    return cross_validate(corpus, options, restorer, answers, folds, tell)


def _settings_of(config: dict[str, Any], component: str) -> dict[str, Any] | None:
    for step in config.get("pipeline") or ():
        if str(step.get("name")).rpartition(".")[2] == component:
            return {key: value for key, value in step.items() if key != "name"}
    return None
