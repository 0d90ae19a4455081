"""What is particular to `mtqu`, `bilstm` and `siamese`."""

import random

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from faqdesk_models.corpus import Corpus, Entity, Example
from faqdesk_models.inference import reranking
from faqdesk_models.inference.inputs import words
from faqdesk_models.inference.linguistic import linguistic_features
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.inference.tags import tag_units
from faqdesk_models.networks.recurrent import BiLstm
from faqdesk_models.options import Options
from faqdesk_models.text.units import join_units, read_units
from faqdesk_models.training.mentions import MentionSwaps
from faqdesk_models.training.pairs import RIVALS, Pairs
from faqdesk_models.training.rows import Row
from faqdesk_models.training.train import train_model

BOTS = {
    "mtqu": Corpus(
        [
            Example("Медеу қайда", "faq/where", entities=(Entity(0, 5, "place"),)),
            Example("билет қанша тұрады", "faq/price"),
        ],
        "kk",
        lookups={"place": ["Медеу", "Көлсай көлдері"]},
    ),
    "bilstm": Corpus(
        [Example("thủ tục cấp giấy phép", "faq/permit"), Example("giờ làm việc", "faq/hours")], "vi"
    ),
    "siamese": Corpus(
        [
            Example("怎么调节座椅", "faq/seat"),
            Example("备胎在哪里", "faq/wheel"),
            Example("你叫什么名字", "chitchat/name"),
        ],
        "zh",
    ),
}


@pytest.fixture(scope="module")
def bots(tiny_encoder, tmp_path_factory):
    predictors = {}
    for name, corpus in BOTS.items():
        folder = tmp_path_factory.mktemp(name)
        train_model(corpus, Options(architecture=name, encoder=tiny_encoder, epochs=8), folder)
        predictors[name] = Predictor.load(folder)
    return predictors


def row(text, label=0, *entities, language="en"):
    spans = [Entity(text.index(name), text.index(name) + len(name), "city") for name in entities]
    return Row(text, tag_units(read_units(text, language), spans, [["city", None, None]]), label, 0)


def text_of(row):
    return join_units(row.units)[0]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text() | st.text("қалада 座椅 giấy phép?😀\u0301", max_size=300))
def test_any_text_gets_a_ranking(bots, text):
    for predictor in bots.values():
        assert 0 <= predictor.predict([text])[0].best.confidence <= 1


def test_the_bilstm_equals_torchs_on_packed_sequences():
    ours, theirs = BiLstm(4, 3), torch.nn.LSTM(4, 3, batch_first=True, bidirectional=True)
    leftward = {f"{name}_reverse": value for name, value in ours.leftward.state_dict().items()}
    theirs.load_state_dict(ours.rightward.state_dict() | leftward)
    steps, lengths = torch.randn(3, 5, 4), torch.tensor([5, 3, 1])
    present = (torch.arange(5) < lengths[:, None]).float()
    packed = theirs(pack_padded_sequence(steps, lengths, batch_first=True))[0]
    expected = pad_packed_sequence(packed, batch_first=True)[0]
    torch.testing.assert_close(ours(steps, present) * present[:, :, None], expected)


def test_kazakh_units_have_every_feature():
    units = read_units("Үлкен көлдерге қалай барамын? Hotel көлде ме", "kk")
    big, lakes, _, go, _, hotel, lake, particle = linguistic_features(units, "kk")
    assert lakes.stem == lake.stem != big.stem
    assert lakes.first_suffix and lakes.second_suffix == lakes.nominal_suffix != lake.nominal_suffix
    assert [one.noun_phrase for one in (big, lakes, go, particle)] == [1, 2, 0, 0]
    assert (go.verb_phrase, hotel.latin, lake.latin) == (1, 1, 0)
    assert [one.sentence_start for one in (big, lakes, hotel)] == [1, 0, 1]


def test_other_languages_get_no_kazakh_suffixes():
    (word,) = linguistic_features(read_units("города", "ru"), "ru")
    assert word.stem and not (word.first_suffix or word.noun_phrase)


def test_a_gazetteer_matches_inflected_names(bots):
    units = bots["mtqu"].featurizer.read("ертең Көлсай көлдеріне барамын")
    first, name, rest, last = (one.gazetteer for one in linguistic_features(units, "kk"))
    assert first == last == 0 < name != rest > 0


def test_vietnamese_syllables_join_into_words():
    numbers, spellings = zip(*words(read_units("thủ tục cấp giấy phép", "vi"), "vi"), strict=True)
    assert numbers == (0, 0, 1, 2, 2)
    assert len(set(spellings)) == 3


def test_entities_are_swapped_within_an_faq_only():
    rows = [row("to new york now", 0, "new york"), row("oslo", 0, "oslo"), row("rome", 1, "rome")]
    swap = MentionSwaps(rows, random.Random(0))
    seen = {(text_of(one), *(u.tag for u in one.units)) for one in map(swap, rows[:1] * 30)}
    assert seen == {("to new york now", 0, 1, 2, 0), ("to oslo now", 0, 1, 0)}


def test_negatives_come_from_the_faqs_worded_most_alike():
    alike = [f"adjust the seat {number}" for number in range(RIVALS + 1)]
    rows = [row(text, label) for label, text in enumerate(["oil", "fuel", *alike, "radio"])]
    pairs = Pairs(rows, "en", random.Random(0))
    assert {pairs.rival(rows[2]) for _ in range(60)} == set(range(3, 3 + RIVALS))


def test_questions_are_reworded_and_their_words_swapped():
    rows = [row("怎么调节座椅", language="zh")]
    pairs = Pairs(rows, "zh", random.Random(0))
    seen = {text_of(pairs.varied(rows[0])) for _ in range(100)}
    assert {"如何调节座椅", "怎么座椅调节"} <= seen
    assert all("座椅" in text for text in seen)


def test_variants_keep_their_entities_whole():
    rows = [row("why fly to why not city today", 0, "why not city")]
    for variant in Pairs(rows, "en", random.Random(0)).batch(200):
        assert [(u.word, u.tag) for u in variant.units if u.tag] == [
            ("why", 1),
            ("not", 2),
            ("city", 2),
        ]
        assert "why not city" in text_of(variant)


def test_only_recalled_questions_are_reranked(bots, monkeypatch):
    predictor = bots["siamese"]
    wheel = predictor.predict(["备胎在哪里"])[0].vector

    def nearest(text):
        matches = predictor.index.search(wheel, predictor.featurizer.read(text))
        names = [predictor.manifest.labels[label] for label in matches.labels]
        return [names[place] for place in np.argsort(-matches.nearest)]

    assert nearest("座椅")[0] == "faq/wheel"
    monkeypatch.setattr(reranking, "RECALLED", 1)
    # Rasa still gets a best answer for the other retrieval intent.
    assert nearest("座椅") == ["faq/seat", "chitchat/name"]
