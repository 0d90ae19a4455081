"""A project's sheets as one list of FAQs: the owner's own, with the accepted changes."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.errors import DataError
from faqdesk_models.sheets.changes import CHANGES_SHEET, read_changes
from faqdesk_models.sheets.faqs import Faq, collect_faqs, report_clashes
from faqdesk_models.sheets.files import find_sheets
from faqdesk_models.sheets.merging import Merged, Originals
from faqdesk_models.sheets.problems import Problems


def read_faqs(paths: Iterable[str | Path]) -> list[Faq]:
    """Read sheets, or folders of them. Raises a DataError that lists every error."""
    given = [Path(path) for path in paths]
    sheets = [sheet for p in given for sheet in (find_sheets([p]) if p.is_dir() else [p])]
    problems = Problems()
    faqs = merge_sheets(sheets, problems).faqs
    report_clashes(
        (pair for f in faqs for pair in zip(f.examples, f.places, strict=True)), problems
    )
    problems.raise_errors()
    if all(faq.id == OUT_OF_SCOPE for faq in faqs):
        raise DataError(
            f"There is no FAQ in {', '.join(map(str, given))}. "
            'A sheet needs the headers "question" and "answer", and a row for each FAQ below them.'
        )
    return faqs


def merge_sheets(
    sheets: Sequence[Path], problems: Problems, in_yaml: Sequence[Example] = ()
) -> Merged:
    own = collect_faqs([sheet for sheet in sheets if sheet.name != CHANGES_SHEET], problems)
    accepted = [sheet for sheet in sheets if sheet.name == CHANGES_SHEET]
    changes = [change for sheet in accepted for change in read_changes(sheet, problems)]
    merged = Originals(own, in_yaml).merge(changes)
    for conflict in merged.conflicts:
        problems.warn(
            conflict.change.place,
            f"This change is not applied. {conflict.reason} "
            "Settle it on the review page, or remove the row.",
        )
    return merged
