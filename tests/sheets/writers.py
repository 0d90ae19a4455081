"""Rows saved in each way that a spreadsheet program can save them, and read back."""

import csv
from pathlib import Path

from openpyxl import Workbook

from faqdesk_models.sheets import read_faqs


def summary(*paths):
    return [(f.id, f.answer, f.topic, [e.text for e in f.examples]) for f in read_faqs(paths)]


def write_csv(path, rows, delimiter=",", encoding="utf-8", first_line="", **dialect) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, newline="") as file:
        file.write(first_line)
        csv.writer(file, delimiter=delimiter, **dialect).writerows(rows)
    return path


def workbook_of(**worksheets) -> Workbook:
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in worksheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            cell.data_type = "s"  # openpyxl takes any text after "=" for a formula
    return workbook


def write_xlsx(path, rows) -> Path:
    workbook_of(FAQs=rows).save(path)
    return path


FORMATS = {
    "csv": lambda folder, rows: write_csv(folder / "a.csv", rows),
    "excel csv": lambda folder, rows: write_csv(folder / "b.CSV", rows, ";", "utf-8-sig"),
    "all quoted": lambda folder, rows: write_csv(folder / "c.csv", rows, quoting=csv.QUOTE_ALL),
    "sep line": lambda folder, rows: write_csv(folder / "d.csv", rows, ";", first_line="sep=;\r\n"),
    "tsv": lambda folder, rows: write_csv(folder / "e.tsv", rows, "\t"),
    "unicode text": lambda folder, rows: write_csv(folder / "f.txt", rows, "\t", "utf-16"),
    "xlsx": lambda folder, rows: write_xlsx(folder / "g.xlsx", rows),
}
