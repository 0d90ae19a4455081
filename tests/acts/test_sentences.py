import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.acts.sentences import MAX_SENTENCES, split_sentences
from faqdesk_models.acts.structure import is_question, leans_on_others


@pytest.mark.parametrize(
    "sentences",
    [
        ["Hi. ", "I bought it last week! ", "How do I pair my phone?", "where is the jack"],
        ["Is Dr. Oil's 1.5 litre can, e.g. no. 5, good?! ", "Thanks"],
        ["See https://example.com/a?b=c.d. ", "Is it right?"],
        ['It says "low oil." ', "Why?"],
        ["1. Where is the jack?\n", "2. How do I tow"],
        ["I have 2. ", "Is that enough?"],
        ["你好。", "怎么退款？", "多久到账"],
        ["안녕하세요.", "타이어는 어디 있나요?"],
        ["Tôi ở TP. Hồ Chí Minh. ", "Nộp hồ sơ ở đâu?"],
        ["Алматы қ. қайда? ", "Билет қанша тұрады?"],
    ],
)
def test_a_message_is_cut_at_its_sentences_ends(sentences):
    text = "".join(sentences)
    assert [span.of(text) for span in split_sentences(text)] == [one.strip() for one in sentences]


@given(st.text(" \n.?!。)aZ1한中👍", max_size=80) | st.text())
def test_sentences_are_in_order_and_lose_no_letter(text):
    spans = split_sentences(text)
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges) and len(spans) <= MAX_SENTENCES
    kept = "".join(span.of(text) for span in spans)
    assert list(filter(str.isalpha, kept)) == list(filter(str.isalpha, text))


def test_the_last_sentence_takes_the_rest_of_a_long_message():
    text = "Why not? " * 5000
    spans = split_sentences(text)
    assert (len(spans), spans[-1].end) == (MAX_SENTENCES, len(text.strip()))


@pytest.mark.parametrize(
    ("language", "questions", "statements"),
    [
        (
            "en",
            ["And where is the jack", "hi, can I tow", "I'd like to know if it tows", "Doesn’t it"],
            ["When I brake it squeals.", "What a day", "I know where it is", "Do the update now"],
        ),
        (
            "vi",
            ["Nộp hồ sơ ở đâu", "co mat phi khong a", "Lệ phí bao nhiêu"],
            ["Tôi không đăng nhập được", "Cảm ơn bạn"],
        ),
        (
            "ko",
            ["타이어는 어디 있어요", "견인할 수 있나요", "교체해야 합니까"],
            ["시동이 안 걸려요", "지난주에 샀습니다"],
        ),
        ("zh", ["可以退款吗", "怎么改密码", "能不能开发票"], ["我的卡丢了", "没什么问题"]),
        (
            "kk",
            ["Билет қанша тұрады", "Мұражай ашық па", "Көмектесе аласыз ба"],
            ["Мен кеше келдім", "Көп рахмет"],
        ),
        ("es", ["¿Dónde está", "Dónde está?"], ["Hola"]),
    ],
)
def test_structure_tells_questions_without_their_mark(language, questions, statements):
    assert [one for one in questions + statements if is_question(one, language)] == questions


def test_a_question_about_it_or_this_needs_its_neighbours():
    leaning = ["Why not?", "How do I fix this?", "Can you help?", "그건 얼마예요?"]
    whole = ["Is it possible to tow?", "Why is my battery flat?"]
    assert list(filter(leans_on_others, leaning + whole)) == leaning
