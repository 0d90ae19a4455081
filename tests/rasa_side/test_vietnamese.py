import unicodedata
import warnings

import pytest

from faqdesk.scaffold.project import write_project
from tests.support import projects, rasa
from tests.support.small_bot import write_sheet

FAQS = [
    ("open", "Thẻ", ["mở thẻ", "Tôi muốn làm thẻ mới", "đăng ký thẻ thế nào"], "Mở."),
    ("unlock", "Thẻ", ["mở khóa thẻ", "Thẻ của tôi bị khóa", "kích hoạt lại thẻ"], "Khóa."),
    (
        "password",
        "Tài khoản",
        ["đổi mật khẩu", "Tôi quên mật khẩu rồi", "Tôi không đăng nhập được"],
        "Đổi.",
    ),
    # Saved without diacritics
    ("fee", "Thẻ", ["phi thuong nien la bao nhieu", "moi nam phai tra bao nhieu tien"], "Phí."),
    (
        "branch",
        "Chi nhánh",
        [
            "Tôi giao dịch ở [Huế](city), được không",
            "Có chi nhánh ở [Đà Nẵng](city) không?",
            "Địa chỉ chi nhánh tại [Khánh Hòa](city)",
            "Tìm phòng giao dịch ở [Hà Nội](city)",
        ],
        "Có.",
    ),
]


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vietnamese")
    write_project(folder / "bot", "vi", write_sheet(folder / "faqs.csv", FAQS))
    with warnings.catch_warnings():
        warnings.filterwarnings("error", message="Misaligned entity")
        projects.train(folder / "bot")
    return rasa.load_agent(folder / "bot")


def answer(agent, text):
    parsed = rasa.parse(agent, text)
    assert (parsed["intent"]["name"], parsed["text"]) == ("faq", text)
    return parsed["response_selector"]["faq"]["response"]["intent_response_key"]


@pytest.mark.parametrize(
    ("text", "faq"),
    [
        ("mở thẻ", "open"),
        ("mở khóa thẻ", "unlock"),
        ("mo khoa the", "unlock"),
        ("doi mat khau", "password"),
        ("lam sao de doi mat khau", "password"),
        ("mình ko đăng nhập dc", "password"),
        ("phí thường niên bn vậy", "fee"),
    ],
)
def test_a_question_is_answered_however_it_is_typed(agent, text, faq):
    assert answer(agent, text) == f"faq/{faq}"


def test_the_restored_text_stands_beside_the_text(agent):
    assert rasa.parse(agent, "Doi mat khau")["restored_text"] == "Đổi mật khẩu"


@pytest.mark.parametrize(
    "city",
    ["Huế", "Đà Nẵng", "da nang", unicodedata.normalize("NFD", "Đà Nẵng"), "Khánh Hoà"],
)
def test_an_entity_slices_the_text_as_sent(agent, city):
    text = unicodedata.normalize("NFD", "Tìm chi nhánh ở ") + f"{city}, được không"
    assert answer(agent, text) == "faq/branch"
    assert [text[e["start"] : e["end"]] for e in rasa.parse(agent, text)["entities"]] == [city]


def test_both_tone_placements_give_the_same_result(agent):
    early, late = (rasa.parse(agent, f"thẻ bị {word} thì sao") for word in ("khóa", "khoá"))
    assert early["response_selector"] == late["response_selector"]


def test_the_vocabulary_keeps_unseen_latin_words_and_drops_other_scripts(agent):
    from faqdesk.dialogue.catalogue import classifier_of

    tokenizer = classifier_of(agent).predictor.featurizer._tokenizer
    assert "▁rừng" in tokenizer.get_vocab() and "▁Windows" in tokenizer.get_vocab()
    assert "▁카드" not in tokenizer.get_vocab()
