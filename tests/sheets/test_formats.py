"""A file gives the same FAQs however it was saved."""

import unicodedata
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from faqdesk_models.errors import DataError
from faqdesk_models.sheets import find_sheets, read_faqs
from faqdesk_models.sheets.number_formats import as_shown
from faqdesk_models.text.normalize import question_key
from tests.sheets.writers import FORMATS, summary, workbook_of, write_csv

HEADER = ["id", "question", "answer", "topic", "alternatives"]
ROWS = [
    ["oil", "When is oil due?", 'Yearly; or at "low", at once.', "care", "oil change\noil due"],
    ["hue", "Đi Huế mất bao lâu?", "Hai giờ.\n\nGọi 0123 nhé.", "du lịch", ""],
]
EXPECTED = [
    ("oil", 'Yearly; or at "low", at once.', "care", ["When is oil due?", "oil change", "oil due"]),
    ("hue", "Hai giờ.\n\nGọi 0123 nhé.", "du lịch", ["Đi Huế mất bao lâu?"]),
]
UNTIDY = {
    "clean": [HEADER, *ROWS],
    "title": [["Questions, answers; and more"], [], ["Updated", "March"], HEADER, *ROWS],
    "gaps": [[], *(["", *row[:2], "", *row[2:], ""] for row in (HEADER, ROWS[0], [], ROWS[1]))],
    "order": [row[::-1] for row in (HEADER, *ROWS)],
    "padding": [
        [f" {cell.upper()}:\xa0" for cell in HEADER],
        *([f" {c} " for c in r] for r in ROWS),
    ],
    "decomposed": [[unicodedata.normalize("NFD", c) for c in row] for row in (HEADER, *ROWS)],
    "windows breaks": [[cell.replace("\n", "\r\n") for cell in row] for row in (HEADER, *ROWS)],
    "pasted together": [HEADER, ROWS[0], HEADER, ROWS[1]],
    "vi": [["Mã", "Câu hỏi", "Cau tra loi", "CHỦ ĐỀ", "Cách hỏi khác"], *ROWS],
    "ko": [["아이디", "질문", "답변", "주제", "유사질문"], *ROWS],
    "zh": [["编号", "问题（必填）", "答案", "主题", "相似问题"], *ROWS],
    "kk": [["ID", "Сұрақ", "Жауап", "Тақырып", "Баламалар"], *ROWS],
}


@pytest.mark.parametrize("shape", UNTIDY)
def test_untidy_sheets_give_the_clean_faqs(tmp_path, shape):
    for name, write in FORMATS.items():
        assert summary(write(tmp_path, UNTIDY[shape])) == EXPECTED, name


def texts(extra):
    letters = st.characters(categories=("L", "M", "N", "P", "S"), exclude_characters="[]\ufffd")
    pieces = letters | st.sampled_from([*",;|\"'={}\\ 0", *extra])
    return st.lists(pieces, min_size=1, max_size=12).map("".join).map(composed).filter(bool)


def composed(text):
    return unicodedata.normalize("NFC", text).strip()


def has_distinct_questions(faqs):
    keys = [question_key(question) for questions, _ in faqs for question in questions]
    return len(set(keys)) == len(keys)


# In a list of alternatives, a leading dash is a bullet.
LINES = texts([]).map(lambda text: " ".join(text.split())).filter(lambda text: text[0] not in "-•*")
ANSWERS = texts(["\n", "\n\n", "\t", "[", "]", "sep=,", "\\u"])


@seed(4)
@settings(max_examples=60, deadline=None, database=None)
@given(
    faqs=st.lists(
        st.tuples(st.lists(LINES, min_size=1, max_size=3), ANSWERS), min_size=1, max_size=6
    ).filter(has_distinct_questions),
    topic=LINES,
    order=st.permutations(range(5)),
)
def test_any_sheet_reads_back_the_same_from_each_format(tmp_path_factory, faqs, topic, order):
    rows = [HEADER]
    rows += [[f"f{n}", q[0], a, topic, "\n".join(q[1:])] for n, (q, a) in enumerate(faqs)]
    rows = [[row[column] for column in order] for row in rows]
    expected = [(f"f{n}", a, topic, q) for n, (q, a) in enumerate(faqs)]
    for name, write in FORMATS.items():
        assert summary(write(tmp_path_factory.getbasetemp(), rows)) == expected, name


def test_worksheets_are_joined_without_notes_and_hidden_ones(tmp_path, caplog):
    workbook = workbook_of(
        Notes=[["Ask Mai before editing"]],
        Care=[HEADER, ROWS[0]],
        Empty=[],
        Trips=[HEADER[::-1], ROWS[1][::-1]],
        Drafts=[HEADER, ["draft", "Not ready?", "No."]],
    )
    workbook["Drafts"].sheet_state = "hidden"
    workbook.save(tmp_path / "faqs.xlsx")
    assert summary(tmp_path) == EXPECTED
    assert 'worksheet "Notes": It is skipped.' in caplog.text


def test_a_merged_cell_belongs_to_each_of_its_rows(tmp_path):
    rows = [["topic", "question", "answer"], ["care", "Oil?", "Yearly."], [None, "Oil due?"]]
    workbook = workbook_of(FAQs=[*rows, [None, "Tyres?", "Monthly."]])
    workbook["FAQs"].merge_cells("C2:C3")
    workbook["FAQs"].merge_cells("A2:A4")
    workbook.save(tmp_path / "faqs.xlsx")
    assert summary(tmp_path) == [
        ("oil_due", "Yearly.", "care", ["Oil?", "Oil due?"]),
        ("tyres", "Monthly.", "care", ["Tyres?"]),
    ]


def test_a_link_that_visitors_would_miss_is_told(tmp_path, caplog):
    rows = [["Manual?", "https://example.com/a"], ["Portal?", "Click here"], ["Fee?", "None"]]
    workbook = workbook_of(FAQs=[["question", "answer"], *rows])
    for cell in ("B2", "B3", "A4"):
        workbook["FAQs"][cell].hyperlink = "https://example.com/a"
    workbook.save(tmp_path / "faqs.xlsx")
    read_faqs([tmp_path])
    (warning,) = caplog.messages
    assert "row 3: Visitors will not get the link" in warning


def test_number_and_date_cells_read_as_the_sheet_shows_them(tmp_path):
    rows = [[1, "Code?", 123], [2, "When?", date(2027, 3, 5)], [3, "Fee?", 0], [4, "Open?", True]]
    workbook = workbook_of(FAQs=[HEADER[:3], *rows])
    workbook["FAQs"]["C2"].number_format = "00000"
    workbook["FAQs"]["C3"].number_format = "dd/mm/yyyy"
    workbook.save(tmp_path / "faqs.xlsx")
    answers = {faq.id: faq.answer for faq in read_faqs([tmp_path])}
    assert answers == {"1": "00123", "2": "05/03/2027", "3": "0", "4": "TRUE"}


@pytest.mark.parametrize(
    ("value", "format_id", "shown"),
    [(46451, 31, "2027-03-05"), (0.5, 32, "12:00"), (1234.5, 44, "$1,234.50")],
)
def test_built_in_formats_that_openpyxl_gets_wrong(tmp_path, value, format_id, shown):
    workbook = workbook_of(FAQs=[HEADER[1:3], ["When?", value]])
    workbook["FAQs"]["B2"].number_format = "0"
    workbook["FAQs"]["B2"]._style.numFmtId = format_id
    workbook.save(tmp_path / "faqs.xlsx")
    assert read_faqs([tmp_path])[0].answer == shown


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (1500.0, "General", "1500"),
        (-84912345678, "General", "-84912345678"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (0.5, "#,##0.0#", "0.5"),
        (1500000, '#,##0\\ "₫"', "1,500,000 ₫"),
        (1500000, '0.0,,"M"', "1.5M"),
        (-12.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "($12.50)"),
        (1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €"),
        (2025550143, "\\(000\\)\\ 000\\-0000", "(202) 555-0143"),
        (5550143, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "555-0143"),
        (2025550143, "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####", "(202) 555-0143"),
        (12345, "0.00E+00", "1.23E+04"),
        (1.5, "# ?/?", "1 1/2"),
        (datetime(2027, 3, 5), "mm-dd-yy", "2027-03-05"),
        (datetime(2027, 3, 5), "[$-409]mmmm\\ d\\,\\ yyyy;@", "March 5, 2027"),
        (datetime(2027, 3, 5), 'yyyy"년" m"월" d"일"', "2027년 3월 5일"),
        (datetime(2027, 3, 5, 8, 7), "d/m/yy hh:mm", "5/3/27 08:07"),
        (time(14, 5), "h:mm AM/PM", "2:05 PM"),
        (timedelta(hours=30, minutes=4), "[h]:mm", "30:04"),
    ],
)
def test_number_formats(value, code, shown):
    assert as_shown(value, code) == shown


@pytest.mark.parametrize(
    ("question", "encoding"), [("Où est le café?", "cp1252"), ("환불 되나요?", "cp949")]
)
def test_legacy_encodings_are_refused_with_the_way_to_save(tmp_path, question, encoding):
    write_csv(tmp_path / "faqs.csv", [HEADER[1:3], [question, "Yes."]], encoding=encoding)
    with pytest.raises(DataError, match=r"faqs.csv: .*CSV UTF-8"):
        read_faqs([tmp_path])


def test_only_sheets_are_found_and_each_once(tmp_path):
    sheets = {FORMATS[name](tmp_path, UNTIDY["clean"]) for name in ("xlsx", "unicode text")}
    sheets.add(write_csv(tmp_path / "more" / "faqs.csv", UNTIDY["clean"]))
    sheets.add(write_csv(tmp_path / "tab delimited.txt", UNTIDY["title"], "\t"))
    others = ("cities.txt", "nlu.yml", "nlu.json", "backup.zip")
    for name in ("~$g.xlsx", ".~lock.faqs.csv", "._faqs.csv", *others):
        (tmp_path / name).write_text("Huế\tHanoi")
    assert sorted(find_sheets([tmp_path, tmp_path / "more"])) == sorted(sheets)
