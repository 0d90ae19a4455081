import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torchcrf import CRF

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.inference.tags import EntityDecoder
from faqdesk_models.networks.dropout import PooledDropout
from faqdesk_models.networks.heads import NO_LABEL, FaqHead, TopicHead
from faqdesk_models.networks.multitask import MultiTaskNetwork
from faqdesk_models.networks.sbert import SbertEncoder, SentenceTransformer
from faqdesk_models.options import Options
from faqdesk_models.training.rows import read_rows, to_tensors
from faqdesk_models.training.trainer import left_out_accuracy
from tests.support.tiny_encoder import write_tiny_encoder
from tests.support.travel import TRAVEL


def build(corpus, encoder_folder):
    manifest = Manifest.describe(corpus, Options())
    encoder = SbertEncoder(encoder_folder, corpus)
    featurizer = Featurizer(encoder.tokenizer, manifest)
    network = MultiTaskNetwork(encoder, manifest, featurizer.patterns.names).eval()
    rows = read_rows(corpus, manifest, featurizer)
    return network, lambda chosen: to_tensors(rows[chosen], featurizer, torch.device("cpu"))


def test_a_head_without_labels_is_left_out(tiny_encoder):
    network, batch = build(Corpus([Example("a", "faq/a"), Example("b", "faq/b")]), tiny_encoder)
    assert list(network(batch(slice(2)))) == ["sentences"]


def test_the_loss_is_the_weighted_sum_of_the_heads(tiny_encoder):
    network, batch = build(TRAVEL, tiny_encoder)

    def loss(faq, topic, entity):
        torch.manual_seed(0)
        options = Options(faq_weight=faq, topic_weight=topic, entity_weight=entity)
        return network.loss(batch(slice(20)), options).item()

    parts = np.array([loss(1, 0, 0), loss(0, 1, 0), loss(0, 0, 1)])
    assert parts.min() > 0
    assert loss(0.5, 2, 3) == pytest.approx(parts @ [0.5, 2, 3], rel=1e-5)


def test_the_pull_is_the_mean_distance_of_labelled_questions_from_their_faqs():
    head = FaqHead(labels=2, width=2)
    head.vectors.data = 3 * torch.eye(2)
    sentences = torch.tensor([[1.0, 0.0], [0.8, 0.6], [0.0, 1.0], [0.0, 1.0]])
    labels = torch.tensor([0, 1, 1, NO_LABEL])
    pulled, plain = (head.loss(sentences, labels, 20, 0.15, pull).item() for pull in (3, 0))
    assert pulled - plain == pytest.approx(3 * 0.4 / 4, rel=1e-4)


@pytest.mark.parametrize(
    ("faqs", "questions", "pulls"), [(60, 8, True), (10, 8, False), (60, 1, False), (60, 50, False)]
)
def test_only_many_faqs_with_a_few_questions_each_are_pulled(tiny_encoder, faqs, questions, pulls):
    corpus = Corpus([Example(f"q {n}", f"faq/{n % faqs}") for n in range(faqs * questions)])
    assert bool(SbertEncoder(tiny_encoder, corpus).prepare(corpus).faq_pull) == pulls


@pytest.mark.parametrize(("pooling", "reads_the_top"), [("mean", True), ("cls", False)])
def test_entities_avoid_a_top_layer_that_serves_one_token(tmp_path, pooling, reads_the_top):
    model = SentenceTransformer(str(write_tiny_encoder(tmp_path / "bare", layers=4)))
    model[1].pooling_mode = pooling
    model.save(str(tmp_path / "pooled"), create_model_card=False)
    network, batch = build(TRAVEL, str(tmp_path / "pooled"))
    network(batch(slice(4)))["emissions"].sum().backward()
    top = network.encoder.model[0].auto_model.encoder.layer[-1]
    assert (top.output.dense.weight.grad is not None) == reads_the_top


def test_padding_changes_no_output(tiny_encoder):
    network, batch = build(TRAVEL, tiny_encoder)
    alone, padded = network(batch(slice(-4, -3))), network(batch(slice(-4, None)))
    assert alone["emissions"].shape[1] < padded["emissions"].shape[1]
    for name, values in alone.items():
        torch.testing.assert_close(values[0], padded[name][0, : values.shape[1]])


def test_the_topic_head_pays_the_kl_divergence_from_a_unit_normal():
    head, sentences = TopicHead(topics=3, width=8), torch.randn(5, 8)
    mean, log_variance = head.encode(sentences).chunk(2, dim=1)
    normal = torch.distributions.Normal
    divergence = torch.distributions.kl_divergence(
        normal(mean, (log_variance / 2).exp()), normal(0, 1)
    )
    without_topics = head.loss(sentences, torch.full((5,), NO_LABEL))
    torch.testing.assert_close(without_topics, head.KL_WEIGHT * divergence.sum(dim=1).mean())


@settings(max_examples=30)
@given(seed=st.integers(0, 2**16), length=st.integers(1, 9))
def test_serving_decodes_as_pytorch_crf_does(seed, length):
    torch.manual_seed(seed)
    crf, emissions = CRF(5, batch_first=True), torch.randn(1, length, 5) / 10
    weights = {name: values.detach().numpy() for name, values in crf.named_parameters()}
    decoder = EntityDecoder([], {}, weights)
    assert decoder.best_path(emissions[0].numpy()) == crf.decode(emissions)[0]


def test_pooled_dropout_drops_its_share_afresh_each_time_and_only_in_training():
    torch.manual_seed(0)
    dropout, ones = PooledDropout(0.1), torch.ones(100, 100)
    first, second = dropout(ones), dropout(ones)
    assert (first == 0).float().mean().item() == pytest.approx(0.1, abs=0.02)
    assert first.mean().item() == pytest.approx(1, abs=0.02)
    assert not torch.equal(first, second)
    assert torch.equal(dropout.eval()(ones), ones)


def test_a_question_does_not_count_toward_its_own_faq_when_left_out():
    east, north, up = torch.eye(3)
    sentences = torch.stack([east, east, north, up, north])
    labels = torch.tensor([0, 0, 1, 1, 2])
    sums = torch.zeros(3, 3).index_add_(0, labels, sentences)
    assert left_out_accuracy(sentences, labels, sums) == 0.5
