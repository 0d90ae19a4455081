import re
from datetime import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk.questions.grouping import ALIKE, group_by_meaning
from faqdesk.questions.inbox import SHOWN, Group, Waiting
from faqdesk.questions.masking import masked


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("write to a.b+c@mail.example.org, please", "write to <email>, please"),
        ("邮箱是ａｂ＠ｅｘａｍｐｌｅ．ｃｎ谢谢", "邮箱是<email>谢谢"),
        ("call +44 (0)20 7946-0958 now", "call <number> now"),
        ("sdt0912.345.678nhé", "sdt<number>nhé"),
        ("전화 010–1234–5678입니다", "전화 <number>입니다"),
        ("card #4111 1111 1111 1111 exp 12/29", "card #<number> exp 12/29"),
        ("4111, 1111, 1111, 1111", "<number>"),
        ("٠١٢٣٤٥٦٧٨٩", "<number>"),
        ("091\u200d234\u200b5678", "<number>"),
        ("ring 8765-43-21", "ring <number>"),
    ],
)
def test_contacts_and_cards_are_masked(typed, kept):
    assert masked(typed) == kept


@pytest.mark.parametrize(
    "typed", ["open on 24.12.2027 or 2027-01-05?", "is 1,000,000 or 15 000 km ok", "退款？ @ 5pm"]
)
def test_dates_amounts_and_other_text_stay_as_typed(typed):
    assert masked(typed) == typed


@given(
    st.text(max_size=10),
    st.lists(st.text("0123456789", min_size=3, max_size=4), min_size=3, max_size=5),
    st.sampled_from(["", " ", "-", ".", " - ", ") "]),
    st.text(max_size=10),
)
def test_no_part_of_a_number_is_left_whatever_is_around_it(before, groups, gap, after):
    words = [re.sub(r"\d", "", masked(part)) for part in (before, after)]
    kept = masked(words[0] + gap.join(groups) + words[1])
    assert not any(group in kept for group in groups)


@given(st.integers(0, 60), st.integers(0, 1000))
def test_groups_part_the_questions_and_the_most_asked_comes_first(size, seed):
    chance = np.random.default_rng(seed)
    vectors = chance.normal(size=(size, 3))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    counts = chance.integers(1, 9, size)
    groups = list(group_by_meaning(vectors, counts))
    assert sorted(place for group in groups for place in group) == list(range(size))
    asked = [counts[group].sum() for group in groups]
    assert asked == sorted(asked, reverse=True)
    for group in groups:
        assert (vectors[group] @ vectors[group].T).min(axis=1).max() >= ALIKE


@given(st.lists(st.integers(1, 3), min_size=1, max_size=40))
def test_a_group_shows_a_few_different_questions_and_the_most_asked(counts):
    counts.sort(reverse=True)
    questions = [Waiting(str(n), str(n), datetime.min, "", count) for n, count in enumerate(counts)]
    shown = Group(questions, []).shown
    assert len({question.key for question in shown}) == min(SHOWN, len(counts))
    assert shown[0] is questions[0]
