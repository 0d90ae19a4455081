import subprocess
import sys
import unicodedata

import pytest

from faqdesk_models.diacritics import restore
from faqdesk_models.diacritics.general import PACKAGED
from faqdesk_models.text.normalize import strip_diacritics

SENTENCES = [
    "đổi mật khẩu",
    "Tôi muốn đăng ký tài khoản mới.",
    "Thủ tục cấp giấy phép gồm những gì?",
    "Hôm nay trời đẹp quá! Chúng ta đi chơi nhé.",
    "ĐỔI MẬT KHẨU",
    "  thành phố\tHồ Chí Minh \r\nViệt  Nam 👍",
]


def decomposed(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize("text", SENTENCES)
def test_bare_text_gets_its_marks(text):
    assert restore(strip_diacritics(text)) == text


@pytest.mark.parametrize(
    "text",
    [*SENTENCES, "Ba tôi cho tôi ba con ma", "tôi muốn nghe bài của anh Nam", "Ai la to thế?"],
)
def test_fully_marked_text_is_unchanged(text):
    assert restore(text) == text
    assert restore(decomposed(text)) == decomposed(text)


@pytest.mark.parametrize(
    "typed",
    [
        "tôi muon dang ky tai khoan",
        "toi muốn đăng ky tai khoản",
        "tôi muôn đăng ky tai khoan",
        "toi muón dang ký tài khoan",
    ],
)
def test_half_marked_text_is_completed(typed):
    assert restore(typed) == "tôi muốn đăng ký tài khoản"


def test_one_bare_word_that_cannot_be_meant_is_completed():
    assert restore("tôi không đăng nhập duoc") == "tôi không đăng nhập được"


def test_a_typed_mark_stays_even_where_it_is_unlikely():
    assert restore("doi mất khau").split()[1] == "mất"


@pytest.mark.parametrize("word", ["hòa", "hoà"])
def test_either_tone_placement_stays_and_serves_as_context(word):
    assert restore(f"cong {word} xa hoi chu nghia") == f"cộng {word} xã hội chủ nghĩa"


def test_decomposed_text_keeps_its_offsets():
    typed = decomposed("tôi ở Đà Nẵng, Viêt Nam, khong phai Ha Noi")
    restored = restore(typed)
    assert unicodedata.normalize("NFC", restored) == "tôi ở Đà Nẵng, Việt Nam, không phải Hà Nội"
    assert restored.index("Nam") == typed.index("Nam")
    assert len(restored) == len(typed)


@pytest.mark.parametrize(
    "literal",
    [
        "https://vi.du/dang-ky?ten=viet-nam",
        "www.dang-ky.vn/tai-khoan",
        "dichvu.vn?muc=dang-ky",
        "ho.tro@cong-ty.vn",
        "khong@duoc",
        "tai_khoan",
        "ho-so.pdf",
        "C:\\nguoi\\dung",
        "/dang-ky",
        "#viet",
        "`dang ky`",
        "{nguoi}",
        "HO-SO-2024",
        "HO-SO",
        "15/2020/ND-CP",
        "so1",
        "1.000.000",
        "Facebook",
        "MoMo",
        "cafe",
        "Pokémon",
        "카드 退款",
    ],
)
def test_addresses_codes_and_foreign_words_stay(literal):
    assert restore(f"thong tin {literal} cua toi") == f"thông tin {literal} của tôi"


def test_an_english_title_stays():
    assert "The Lord of the Rings" in restore("toi muon xem phim The Lord of the Rings")


@pytest.mark.parametrize(
    "text", ["50.000d/tháng", "đăng ký/đăng nhập", "Cảm ơn.Tôi hiểu rồi", "**mật khẩu**"]
)
def test_words_beside_punctuation_are_restored(text):
    assert restore(strip_diacritics(text)) == text


@pytest.mark.parametrize(
    "text", ["tôi ko đăng nhập dc", "cái này giá bn tiền", "bn có khỏe ko", "phải làm ntn"]
)
def test_chat_spellings_stay_and_their_neighbours_are_restored(text):
    assert restore(strip_diacritics(text)) == text


@pytest.mark.parametrize("text", ["", "   ", "👍", "?!", "\ud800", "\u0301", "İ ß ǅ"])
def test_text_without_vietnamese_is_unchanged(text):
    assert restore(text) == text


@pytest.mark.parametrize(
    "unit", ["toi ", "tôi co ", "a", "a-", "a.", "a1:", "`", "](", "-", "\u0301"]
)
def test_a_long_run_without_an_end_does_not_spoil_what_follows(unit):
    text = "a" + unit * (4000 // len(unit)) + "\ndoi mat khau"
    restored = restore(text)
    assert len(restored) == len(text)
    assert restored.endswith("đổi mật khẩu")


def test_restoring_imports_neither_torch_nor_rasa():
    code = (
        "import sys; from faqdesk_models.diacritics import restore; restore('xin chao');"
        "sys.exit('torch' in sys.modules or 'rasa' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_general_model_is_small_enough_to_ship():
    assert PACKAGED.stat().st_size <= 15_000_000
