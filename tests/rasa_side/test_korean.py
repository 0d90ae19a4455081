import warnings

from faqdesk.scaffold.project import write_project
from tests.support import projects, rasa
from tests.support.small_bot import write_sheet

QUESTIONS = ["[타이어](part)를 언제 교체하나요?", "[엔진](part)오일은 언제 갈아요?"]


def test_entities_that_end_inside_a_word_line_up_with_tokens(tmp_path):
    sheet = write_sheet(tmp_path / "faqs.csv", [("replace", "정비", QUESTIONS, "매년.")])
    write_project(tmp_path / "bot", "ko", sheet)
    with warnings.catch_warnings():
        warnings.filterwarnings("error", message="Misaligned entity")
        projects.train(tmp_path / "bot")
    parsed = rasa.parse(rasa.load_agent(tmp_path / "bot"), "타이어를 언제 교체하나요?")
    assert [(e["value"], e["start"], e["end"]) for e in parsed["entities"]] == [("타이어", 0, 3)]
    assert tuple(parsed["text_tokens"][0]) == (0, 3)
