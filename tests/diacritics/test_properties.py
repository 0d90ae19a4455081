import itertools
import unicodedata

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.lattice import best_path
from faqdesk_models.diacritics.ngrams import Ngrams
from faqdesk_models.diacritics.options import ARCHITECTURES
from faqdesk_models.diacritics.vocabulary import EDGE_ID

quick = settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

each_architecture = pytest.mark.parametrize("architecture", ARCHITECTURES)

WORDS = "tôi muốn được người Việt Nam hoà hòa thuỷ quý giữ khuyến ĐƯỜNG Nguyễn ko đc web 12 ở"


@st.composite
def half_typed_words(draw):
    """A word with any of its marks left out, composed or not."""
    parts = unicodedata.normalize("NFD", draw(st.sampled_from(WORDS.split())))
    kept = "".join(c for c in parts if not unicodedata.combining(c) or draw(st.booleans()))
    return unicodedata.normalize(draw(st.sampled_from(["NFC", "NFD"])), kept)


gaps = st.sampled_from([" ", " ", " ", ", ", ". ", "\n", "-", "/", "", "\u0301", "\u0340 "])
texts = st.lists(st.tuples(half_typed_words() | st.text(max_size=3), gaps), max_size=10).map(
    lambda pairs: "".join(itertools.chain(*pairs))
)


def letters(text):
    """Each base character with the set of its marks. The stroke of đ counts as one."""
    found = [("", set())]
    for char in unicodedata.normalize("NFD", text).replace("đ", "d\u0335").replace("Đ", "D\u0335"):
        if unicodedata.combining(char):
            found[-1][1].add(char)
        else:
            found.append((char, set()))
    return found


@each_architecture
@quick
@given(texts)
def test_restoring_only_adds_marks_and_moves_nothing(architecture, text):
    restored = Restorer.general(architecture).restore(text)
    assert len(restored) == len(text)
    for (base, marks), (new_base, new_marks) in zip(letters(text), letters(restored), strict=True):
        assert base == new_base
        assert marks <= new_marks


@each_architecture
@quick
@given(st.lists(half_typed_words(), max_size=8).map(" ".join))
def test_unicode_form_does_not_change_the_reading(architecture, text):
    restore = Restorer.general(architecture).restore
    composed = restore(unicodedata.normalize("NFC", text))
    assert unicodedata.normalize("NFC", restore(unicodedata.normalize("NFD", text))) == composed


columns = st.dictionaries(st.integers(0, 6), st.floats(-5, 0), min_size=1, max_size=3)


@quick
@given(st.lists(columns, min_size=1, max_size=5))
def test_the_best_path_is_that_of_brute_force(lattice):
    table = np.random.default_rng(0).normal(size=(7, 7, 7))

    def total(path):
        padded = [EDGE_ID, EDGE_ID, *path]
        return sum(
            table[tuple(padded[at : at + 3])] + lattice[at][word] for at, word in enumerate(path)
        )

    path, found = best_path(lattice, lambda arcs: table[tuple(arcs)])
    assert found == pytest.approx(total(path))
    assert found == pytest.approx(max(map(total, itertools.product(*lattice))))


@quick
@given(st.lists(st.integers(0, 4), max_size=40), st.integers(0, 5), st.integers(0, 5))
def test_ngram_probabilities_sum_to_one(words, first, second):
    ngrams = Ngrams.estimate(np.array([*words, EDGE_ID]), caution=0.5)
    arcs = np.array([[first] * 6, [second] * 6, range(6)])
    # Each of two weights is rounded by up to a tenth.
    assert ngrams.probabilities(arcs, np.full(6, 1 / 6)).sum() == pytest.approx(1, abs=0.23)
