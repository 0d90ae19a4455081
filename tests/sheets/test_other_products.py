"""Exports of Azure's custom question answering, AWS QnABot and Dialogflow."""

import csv
import json
from zipfile import ZipFile

import pytest

from faqdesk_models.errors import DataError
from faqdesk_models.sheets import azure, read_faqs
from tests.sheets.writers import summary, write_csv, write_xlsx

AZURE = (
    "Question\tAnswer\tSource\tMetadata\tSuggestedQuestions\tIsContextOnly\tPrompts\tQnaId\n"
    'What is Eco?\t"Eco" saves fuel.\\n\\nPress it.\tweb\ta:b|topic:modes\t[]\tfalse\t[]\t7\n'
    'Eco mode\t"Eco" saves fuel.\\n\\nPress it.\tweb\ta:b|topic:modes\t[]\tfalse\t[]\t7\n'
    "Yes\tThen hold it.\tEditorial\t\t[]\tTrue\t[]\t8\n"
)
AZURE_FAQS = [("7", '"Eco" saves fuel.\n\nPress it.', "modes", ["What is Eco?", "Eco mode"])]
QNABOT_FAQS = [
    ("Car.001", "A **mode**.", "modes", ["What is Eco?", "Eco mode"]),
    ("Car.002", "Yes.", None, ["Is there a jack?"]),
]


@pytest.fixture
def azure_zip(tmp_path):
    with ZipFile(tmp_path / "project.zip", "w") as archive:
        archive.writestr("Settings.tsv", "Key\tValue\nLanguage\tEnglish\n")
        archive.writestr("Synonyms.tsv", "Synonyms\n")
        archive.writestr("QnAs.tsv", AZURE)
    return tmp_path / "project.zip"


def test_azure_as_it_is_downloaded(azure_zip, caplog):
    assert summary(azure_zip.parent) == AZURE_FAQS
    assert "row 4: It is skipped" in caplog.text


def test_azure_unpacked(azure_zip):
    with ZipFile(azure_zip) as archive:
        archive.extractall(azure_zip.parent / "data")
    assert summary(azure_zip.parent / "data") == AZURE_FAQS


def test_azure_as_a_workbook(tmp_path):
    workbook = write_xlsx(tmp_path / "QnAs.xlsx", [row.split("\t") for row in AZURE.splitlines()])
    with ZipFile(tmp_path / "project.zip", "w") as archive:
        archive.write(workbook, "project/QnAs.xlsx")
    assert summary(workbook) == summary(tmp_path / "project.zip") == AZURE_FAQS


def test_a_zip_that_is_too_large_or_damaged_or_not_azures(azure_zip, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(DataError, match=r"is over .* MB"):
        patch.setattr(azure, "MAX_FILE_BYTES", 10)
        read_faqs([azure_zip])
    azure_zip.write_bytes(azure_zip.read_bytes().replace(b"Eco mode", b"Eco mend"))
    with pytest.raises(DataError, match="damaged"):
        read_faqs([azure_zip])
    azure_zip.write_bytes(azure_zip.read_bytes().replace(b"QnAs", b"Ours"))
    with pytest.raises(DataError, match="Unpack it"):
        read_faqs([azure_zip])


def test_an_owners_own_columns_are_not_taken_for_another_products(tmp_path):
    rows = [["qid", "type", "metadata", "source", "question", "answer"]]
    rows += [["a", "how-to", "new", "wiki", "Where?", "In C:\\new"]]
    assert summary(write_csv(tmp_path / "faqs.csv", rows)) == [
        ("a", "In C:\\new", None, ["Where?"])
    ]


def test_qnabot_export(tmp_path, caplog):
    items = [
        {
            "qid": "Car.001",
            "type": "qna",
            "q": ["What is Eco?", "Eco\nmode"],
            "a": "A mode.",
            "alt": {"markdown": "A **mode**.", "ssml": "<speak/>"},
            "t": "modes",
            "r": {"title": "Eco", "buttons": [{"text": "More", "value": "more"}]},
        },
        {"qid": "Manual.1", "type": "text", "passage": "Eco saves fuel."},
        {"qid": "Car.002", "q": ["Is there a jack?"], "a": "Yes.", "alt": {"markdown": ""}},
        {"qid": "Car.003", "q": ["Who am I?"], "a": "{{UserInfo.GivenName}}"},
    ]
    (tmp_path / "export.json").write_text(json.dumps({"qna": items}, indent=2))
    assert summary(tmp_path)[:2] == QNABOT_FAQS
    assert "export.json, item 2: It is skipped" in caplog.text
    assert "item 4: Visitors will see this answer's {{handlebars}}" in caplog.text


def test_qnabot_workbook(tmp_path):
    header = ["qid", "question1", "question2", "Answer", "markdown", "ssml", "topic", "cardtitle"]
    rows = [
        ["Car.001", "What is Eco?", "Eco mode", "A mode.", "A **mode**.", "<speak/>", "modes", "E"],
        ["Car.002", "Is there a jack?", None, "Yes."],
    ]
    assert summary(write_xlsx(tmp_path / "faqs.xlsx", [header, *rows])) == QNABOT_FAQS


@pytest.mark.parametrize("header", [[], [["question", "answer", "title", "url"]]])
def test_dialogflow_knowledge_base_and_data_store(tmp_path, header):
    rows = [["What is Eco?", "A mode, for saving fuel."], ["Is there a jack?", "Yes"]]
    sheet = write_csv(tmp_path / "faqs.csv", header + rows, quoting=csv.QUOTE_ALL)
    assert [[faq.question, faq.answer] for faq in read_faqs([sheet])] == rows
