"""How rows become FAQs, and what is reported when they cannot."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.corpus import Entity
from faqdesk_models.errors import DataError
from faqdesk_models.sheets import delimited, files, read_faqs, workbook
from tests.sheets.writers import FORMATS, write_csv, write_xlsx

HEADER = ["question", "answer", "id", "topic"]


@pytest.fixture
def read(tmp_path):
    return lambda *rows: read_faqs([write_csv(tmp_path / "faqs.csv", [HEADER, *rows])])


def test_rows_join_by_id_or_else_by_answer(read):
    faqs = read(
        ["Oil?", "", "oil", "Care"],
        ["Jack?", "In the boot.", "", "care"],
        ["Oil due?", "Yearly.", "faq/oil"],
        ["Spare wheel?", "In the boot.", "", "care"],
        ["OIL", "", "oil"],
        ["Dinner ideas", "", "Out of scope"],
        ["", "", "41", "A heading"],
    )
    assert [(f.label, f.answer, f.topic, [e.text for e in f.examples]) for f in faqs] == [
        ("faq/oil", "Yearly.", "care", ["Oil?", "Oil due?"]),
        ("faq/spare_wheel", "In the boot.", "care", ["Jack?", "Spare wheel?"]),
        ("out_of_scope", "", None, ["Dinner ideas"]),
    ]


def test_made_ids_survive_sorting_new_rows_and_new_answers(read):
    rows = [["Mở thẻ", "A"], ["Reset my password?", "B"], ["Lost login", "B"], ["C++?", "C"]]
    before = {faq.answer: faq.id for faq in read(*rows)}
    assert before["B"] == "reset_my_password"
    assert before["A"].startswith("mo_the")

    more = [["Mo the", "D"], ["C", "E"], ["C#", "F"], ["password", "B"], ["Out of scope", "G"]]
    edited = [[question, answer.lower()] for question, answer in more + rows[::-1]]
    after = {faq.answer.upper(): faq.id for faq in read(*edited)}
    assert before.items() <= after.items()
    assert len(set(after.values()) - {"out_of_scope"}) == 7


def test_an_id_saved_as_a_decimal_is_the_same_id(read):
    faqs = read(["Oil?", "Yearly.", "7.0"], ["Oil due?", "", "7"], ["Jack?", "Yes.", "7.10"])
    assert [(faq.id, len(faq.examples)) for faq in faqs] == [("7", 2), ("7.10", 1)]


@given(st.data())
def test_made_ids_do_not_depend_on_the_order_or_on_other_faqs(tmp_path_factory, data):
    words = st.lists(st.sampled_from(["mở", "mo", "thẻ", "C", "+", "1.5", "15", "車"]), min_size=1)
    asked = data.draw(st.lists(words.map(" ".join), min_size=1, max_size=12, unique=True))
    rows = [[question, data.draw(st.sampled_from("VWXYZ"))] for question in asked]

    def ids(rows):
        sheet = write_csv(tmp_path_factory.getbasetemp() / "ids.csv", [HEADER, *rows])
        return {faq.answer: faq.id for faq in read_faqs([sheet])}

    whole = ids(data.draw(st.permutations(rows)))
    assert len(set(whole.values())) == len(whole)
    assert ids([row for row in rows if row[1] == rows[0][1]]).items() <= whole.items()


def test_ids_fit_a_telegram_button_and_hold_nothing_that_rasa_parses(read):
    faqs = read(
        ["타이어 공기압은 얼마가 적당하고 얼마나 자주 확인해야 하나요 " * 2, "A"],
        ["👍", "B"],
        ["One", "C", 'a/b @0.5 {"x": 1}'],
        ["Two", "D", "long" * 30 + "1"],
        ["Three", "E", "long" * 30 + "2"],
    )
    assert len({faq.id for faq in faqs}) == 5
    for faq in faqs:
        assert re.fullmatch(r"[\w.-]+", faq.id)
        assert len(f"/{faq.label}".encode()) <= 64


@pytest.mark.parametrize(
    ("written", "text", "entities"),
    [
        ("ở [Huế](city), được không", "ở Huế, được không", [Entity(2, 5, "city")]),
        ("to [ HN ](city:Hà Nội)", "to  HN ", [Entity(4, 6, "city", "Hà Nội")]),
        (
            '[A]{"entity": "city", "role": "from"} to [B]{“entity”: “city”, “group”: “1”}',
            "A to B",
            [Entity(0, 1, "city", role="from"), Entity(5, 6, "city", group="1")],
        ),
        ('[A][{"entity": "x"}, {"entity": "y"}]', "A", [Entity(0, 1, "x"), Entity(0, 1, "y")]),
        ("[Urgent] is [oil](part) due", "[Urgent] is oil due", [Entity(12, 15, "part")]),
    ],
)
def test_markup(read, written, text, entities):
    (example,) = read([written, "Yes."])[0].examples
    assert (example.text, list(example.entities)) == (text, entities)


@pytest.mark.parametrize(
    "question",
    [
        "What does [OK] (the green one) do?",
        "Is a[0][1] or f[2](3) allowed?",
        "Is [this page](https://example.com/a) right?",
        "What is [Eco](optional extra)?",
        "Does [x]{y} work, or [ alone?",
    ],
)
def test_other_brackets_stay_text(read, question):
    (example,) = read([question, "Yes."])[0].examples
    assert (example.text, example.entities) == (question, ())


@pytest.mark.parametrize(
    "question",
    [
        "to [Huế](city",
        "to [Huế]()",
        "to [](city)",
        "to Huế](city)",
        "to [Huế(city) today",
        'to [Huế]{"entity": "city"',
        "to [Huế]{entity: city}",
        'to [Huế]{"role": "to"}',
    ],
)
def test_broken_markup_is_an_error(read, question):
    with pytest.raises(DataError, match=r"faqs.csv, row 2: The entity markup"):
        read([question, "Yes."])


@pytest.mark.parametrize("saved", FORMATS)
def test_every_error_is_listed_by_its_row(tmp_path, saved):
    rows = [
        HEADER,
        ["Is there a jack?", "Yes.\nIn the boot."],
        [],
        ["Is there a spare?", "  "],
        ["is there a JACK", "No."],
        ["", "An orphan."],
        ["Oil?", "Yearly.", "oil"],
        ["Oil due?", "Monthly.", "oil"],
        ["Price?", "#REF!"],
        ["Caf\ufffd?", "Yes."],
        ["why " * 600, "Because."],
        ["?? ????", "What Excel's plain CSV leaves of Korean."],
        ["Really?? Why???", "Nothing is wrong with this row."],
    ]
    with pytest.raises(DataError) as raised:
        read_faqs([FORMATS[saved](tmp_path, rows)])
    listed = str(raised.value).splitlines()[1:]
    expected = [
        "row 4: .*has no answer",
        "row 5: .*also a question of faq/is_there_a_jack in .*row 2",
        "row 6: .*has no question",
        "row 8: .*another answer in .*row 7",
        "row 9: .*#REF!",
        "row 10: .*wrong encoding",
        "row 11: .*over 2,000 characters",
        "row 12: .*wrong encoding",
    ]
    for line, pattern in zip(listed, expected, strict=True):
        assert re.search(pattern, line)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "Frage,Antwort\nWo?,Hier.", 'Found: "Frage", "Antwort"'),
        ("a.csv", "Our FAQs\nQuestion;Anwser\nWhere?;Here.", 'Found: "Question", "Anwser"'),
        ("a.csv", "question,answer (en),answer (vi)\nA?,B,C", "row 1: Both"),
        ("a.csv", "question,answer\nWhere?,Left, then right.", "row 2: .*more cells"),
        ("a.csv", 'question,answer\nA?,"Open\nB?,Lost', "row 2: .*quotation"),
        ("a.csv", "question,answer\nA?," + "x" * 40_000, "row 2: .*over 32,767"),
        ("a.csv", "question,answer\nA?," + "x" * 400_000, "row 2: .*over 32,767"),
        ("a.csv", "question,answer\n", "no FAQ"),
        ("a.csv", "", "empty"),
        ("a.csv", "In the boot.,Where is the jack?\nYes.,Is there one?", "add a header row"),
        ("a.json", '{"qna": [{"qid": "a", "q": ["A?"]', "not as QnABot exports it"),
        ("a.json", '{"qna": [{"qid": "a", "q": [7]}]}', "not as QnABot exports it"),
        ("a.json", '{"qna": [{"qid": "a", "q": ["A?"]}]}', "a.json, item 1: .*no answer"),
        ("a.xlsx", "question,answer\nA?,B", "not a workbook"),
        ("a.xls", "", r"Save it as \.xlsx"),
    ],
    ids=lambda value: value[:24],
)
def test_unusable_files_say_why(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(DataError, match=message):
        read_faqs([tmp_path])


@pytest.mark.parametrize(
    ("module", "limit", "write", "message"),
    [
        (files, "MAX_FILE_BYTES", write_csv, "is over .* MB"),
        (delimited, "MAX_ROWS", write_csv, "over .* rows"),
        (workbook, "MAX_ROWS", write_xlsx, "over .* rows"),
        (workbook, "MAX_UNPACKED_BYTES", write_xlsx, "unpacks to over"),
    ],
)
def test_limits(tmp_path, monkeypatch, module, limit, write, message):
    rows = [HEADER, *([f"Question {n}?", f"Answer {n}"] for n in range(20))]
    write(tmp_path / ("a.csv" if write is write_csv else "a.xlsx"), rows)
    assert len(read_faqs([tmp_path])) == 20
    monkeypatch.setattr(module, limit, 10)
    with pytest.raises(DataError, match=message):
        read_faqs([tmp_path])
