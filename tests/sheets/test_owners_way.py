"""From an untidy workbook to a right answer, with the real commands."""

import json
import unicodedata
from datetime import date

from tests.sheets.writers import workbook_of, write_xlsx
from tests.support import rasa

LINK = "Use the link.\n\nIt lasts a day."
FORM = "Nhập {} hoặc {mã, in C:\\users\\new."
HELP = [
    ["Help desk FAQs"],
    [],
    [None, " ANSWER ", None, "Question:", "Category", "Alternatives", "Owner"],
    [None, LINK, None, "How do I reset my password?", "Account", "- I forgot my password", "IT"],
    [],
    [None, FORM, None, "What goes in the [code] box?", "account "],
    [None, 123, None, unicodedata.normalize("NFD", "What is the postcode of the café?"), "Shop"],
]


def write_workbook(path, sale_answer):
    sale = [["Câu hỏi", "Trả lời"], ["When does the sale start?", sale_answer]]
    workbook = workbook_of(Notes=[["Keep answers short"]], Help=HELP, Sale=sale)
    workbook["Help"]["B7"].number_format = "00000"
    workbook["Sale"]["B2"].number_format = "d mmmm yyyy"
    workbook.save(path)


def test_an_owner_gets_from_an_untidy_workbook_to_right_answers(tmp_path):
    bot = tmp_path / "bot"
    write_workbook(tmp_path / "Our FAQs.xlsx", date(2027, 3, 5))
    rasa.run("faqdesk", "init", "bot", "--faqs", "Our FAQs.xlsx", cwd=tmp_path)

    write_workbook(bot / "data" / "Our FAQs.xlsx", None)
    for command in (["faqdesk", "check"], ["rasa", "train"]):
        stopped = rasa.run(*command, cwd=bot, check=False)
        assert stopped.returncode == 1
        assert 'worksheet "Sale", row 2: "When does the sale start?" has no ans' in stopped.stdout
        assert "Traceback" not in stopped.stdout
        assert "Starting to train" not in stopped.stdout

    write_workbook(bot / "data" / "Our FAQs.xlsx", date(2027, 3, 5))
    assert "4 FAQs" in rasa.run("faqdesk", "check", cwd=bot).stdout
    assert 'worksheet "Notes": It is skipped' in rasa.run("rasa", "train", cwd=bot).stdout

    tests = [
        ["Question", "Expected"],
        ["how can I reset my password", "how_do_i_reset_my_password"],
        ["when will the sale start", "When does the sale start?"],
    ]
    write_xlsx(bot / "tests" / "questions.xlsx", tests)
    rasa.run(
        "faqdesk", "evaluate", "tests/questions.xlsx", "--score=top1", "--fail-under=100", cwd=bot
    )
    assert len(json.loads((bot / "results" / "evaluation.json").read_bytes())["questions"]) == 2

    agent = rasa.load_agent(bot)
    for question, answer in {
        "I forgot my password": LINK,
        "What goes in the [code] box?": FORM,
        "What is the postcode of the café?": "00123",
        "When does the sale start?": "5 March 2027",
    }.items():
        assert "\n\n".join(reply["text"] for reply in rasa.replies(agent, question)) == answer
