"""A project's sheets and YAML, checked together. `faqdesk check` and `rasa train` share this."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from faqdesk_models.corpus import FAQ_INTENT, Example
from faqdesk_models.sheets import Faq, find_sheets
from faqdesk_models.sheets.faqs import report_clashes
from faqdesk_models.sheets.files import find_files
from faqdesk_models.sheets.merging import Merged
from faqdesk_models.sheets.problems import YAML_SUFFIXES, Place, Problems
from faqdesk_models.sheets.reading import merge_sheets
from faqdesk_models.sheets.yaml_data import YamlData, importers_in, read_yaml_data

NO_IMPORTER = "Rasa will not read the sheets. List faqdesk.SheetImporter under `importers:`."


@dataclass(frozen=True)
class ProjectData:
    """`faqs` come from the sheets alone, and `questions` from the sheets and the YAML."""

    sheets: Merged
    questions: list[tuple[Example, Place]]
    problems: Problems
    written: YamlData

    @property
    def faqs(self) -> list[Faq]:
        return self.sheets.faqs


def read_project_data(paths: Sequence[str | Path], domain: str | Path | None) -> ProjectData:
    problems = Problems()
    has_domain = domain is not None and Path(domain).exists()
    yaml_paths = [*paths, domain] if domain and has_domain else paths
    # Rasa passes over a file named NLU.YML.
    files = [path for path in find_files(yaml_paths, YAML_SUFFIXES) if path.suffix.islower()]
    written = read_yaml_data(files, problems)
    sheets = merge_sheets(find_sheets(paths), problems, [one for one, _ in written.questions])
    faqs = sheets.faqs

    questions = [pair for faq in faqs for pair in zip(faq.examples, faq.places, strict=True)]
    questions += written.questions
    report_clashes(questions, problems)
    for faq in faqs:
        if faq.answer and (place := written.responses.get(f"utter_{faq.label}")):
            problems.error(
                place, f"{faq.label} also has an answer in {faq.places[0]}. Keep one of the two."
            )
    # `rasa train nlu` and cross-validation are given no domain, and need no answers.
    if has_domain:
        _report_unanswered(sheets.originals.faqs, written, problems)
    return ProjectData(sheets, questions, problems, written)


def reads_sheets(config: Path, problems: Problems) -> bool:
    return any(name.endswith("SheetImporter") for name in importers_in(config, problems))


def _report_unanswered(faqs: list[Faq], written: YamlData, problems: Problems) -> None:
    settled = {faq.label for faq in faqs}
    for example, place in written.questions:
        label = example.label
        if label.startswith(f"{FAQ_INTENT}/") and label not in settled:
            settled.add(label)
            if f"utter_{label}" not in written.responses:
                problems.error(place, f"{label} has no answer. Add the response utter_{label}.")
