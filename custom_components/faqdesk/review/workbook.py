"""All FAQs as a sheet that faqdesk reads. Unlike CSV, XLSX can say that a cell is text."""

import io
from collections.abc import Sequence

from faqdesk.importing.export import marked_up
from faqdesk.review.book import Entry
from faqdesk_models.sheets.table import MAX_CELL_CHARS, tidy

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_WIDTHS = {"id": 24, "topic": 18, "question": 48, "alternatives": 48, "answer": 80}


def workbook_of(entries: Sequence[Entry], answers: Sequence[str]) -> bytes:
    # openpyxl is slow to import, and a bot may run for months without this.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.active
    sheet.title, sheet.freeze_panes = "FAQs", "A2"
    sheet.append(list(_WIDTHS))
    for cell in sheet[1]:
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = _WIDTHS[cell.value]
    for entry, answer in zip(entries, answers, strict=True):
        question, *others = map(marked_up, entry.examples)
        # More phrasings than a cell holds get a row each, under the same id.
        in_cell = "\n".join(others) if sum(map(len, others)) + len(others) < MAX_CELL_CHARS else ""
        rows = [[entry.id, entry.topic, question, in_cell, answer]]
        for row in rows + [[entry.id, "", other] for other in others if not in_cell]:
            sheet.append([tidy(text) or None for text in row])
    wrapped = Alignment(wrap_text=True, vertical="top")
    for cell in (cell for row in sheet.iter_rows(min_row=2) for cell in row if cell.value):
        cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()
