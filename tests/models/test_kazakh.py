import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faqdesk_models.text.kazakh import Analysis, analyse, noun_endings


@pytest.mark.parametrize(
    ("word", "stem", "suffixes"),
    [
        ("қалаларымызда", "қала", "plural our locative"),
        ("көлдерінің", "көл", "plural its genitive"),
        ("шатқалы", "шатқал", "its"),
        ("саяхаттағы", "саяхат", "attributive"),
        ("мұражайына", "мұражай", "its dative"),
        ("бөлмеме", "бөлме", "my dative"),
        ("пойызбен", "пойыз", "instrumental"),
        ("кітабы", "кітап", "its"),
        ("шымбұлағы", "шымбұлақ", "its"),
        ("халқының", "халық", "its genitive"),
        ("жұмысы", "жұмыс", "its"),
        ("қаласы", "қала", "its"),
        ("қазақстанға", "қазақстан", "dative"),
    ],
)
def test_a_noun_loses_its_suffixes_in_order(word, stem, suffixes):
    assert analyse(word) == Analysis(stem, tuple(suffixes.split()))


def test_a_verb_is_told_from_a_noun():
    assert analyse("орналасқан") == Analysis("орналас", ("perfect",), is_verb=True)
    assert analyse("бармаймын") == Analysis("бар", ("negative", "present"), is_verb=True)


@pytest.mark.parametrize(
    ("right", "wrong"), [("көлге", "көлға"), ("тауға", "тасға"), ("жолдар", "жолдер")]
)
def test_a_suffix_must_agree_with_the_vowel_and_the_sound_before_it(right, wrong):
    assert analyse(right).suffixes
    assert analyse(wrong) == Analysis(wrong)


@pytest.mark.parametrize("word", ["қала", "адам", "алматы", "түркістан", "бөлме", "hotel", "7", ""])
def test_a_bare_word_stays_whole(word):
    assert analyse(word) == Analysis(word)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.text("аеыіуқғкптлмнңсь-x", max_size=6),
    st.sampled_from(sorted(noun_endings())),
)
def test_a_stem_is_the_start_of_its_word_but_for_its_last_sounds(start, ending):
    word = start + ending
    stem, suffixes, _ = analyse(word)
    assert stem and word.startswith(stem[:-2])
    assert bool(suffixes) == (stem != word)
