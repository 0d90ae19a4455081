import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faqdesk_models.errors import OptionError
from faqdesk_models.text.normalize import question_key, strip_diacritics
from faqdesk_models.text.units import read_units
from faqdesk_models.text.words import split_words

LANGUAGES = ["en", "vi", "ko", "zh", "kk"]
MIXED = st.text("ab đế\u0323e\u0302 카드를\u1100\u1161退款қа1.?_👍\t\u200b", max_size=40)


def words(text, language, tokenizer="auto"):
    return [text[start:end] for start, end in split_words(text, language, tokenizer)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Where's the wheel?", ["Where's", "the", "wheel", "?"]),
        ("vi", "Tôi là sinh viên", ["Tôi", "là", "sinh viên"]),
        ("ko", "타이어를 교체", ["타이어", "를", "교체"]),
        ("zh", "如何申请退款", ["如何", "申请", "退款"]),
        ("kk", "Билет қанша тұрады?", ["Билет", "қанша", "тұрады", "?"]),
    ],
)
def test_each_language_has_its_segmenter(language, text, expected):
    assert words(text, language) == expected
    decomposed = words(unicodedata.normalize("NFD", text), language)
    assert [unicodedata.normalize("NFC", word) for word in decomposed] == expected


def test_spacy_segments_on_request():
    assert words("don't stop", "en", "spacy") == ["do", "n't", "stop"]


def test_a_language_that_spacy_lacks_is_named():
    with pytest.raises(OptionError, match="spaCy cannot split 'kk'"):
        words("сәлем", "kk", "spacy")


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=40)
@given(text=MIXED | st.just("thẻ 카드 退款"))
def test_no_script_is_dropped(language, text):
    assert "".join("".join(words(text, language)).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("one", "other"),
    [("Hòa", "hoà?"), ("thủy", "thuỷ"), ("Đà Nẵng", unicodedata.normalize("NFD", "Đà Nẵng"))],
)
def test_spellings_of_one_word_are_read_alike(one, other):
    assert question_key(one) == question_key(other)
    assert [u.word for u in read_units(one, "vi")] == [u.word for u in read_units(other, "vi")]


@pytest.mark.parametrize(("one", "other"), [("C++", "C"), ("1.5 l", "15 l"), ("mở", "mỡ")])
def test_different_questions_have_different_keys(one, other):
    assert question_key(one) != question_key(other)


def test_only_latin_letters_lose_their_marks():
    assert strip_diacritics("Đà Nẵng қайда が 카드") == "Da Nang қайда が 카드"
