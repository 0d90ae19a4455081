"""`faqdesk evaluate` with no test questions."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.corpus import Corpus, Entity, Example
from faqdesk_models.evaluation.cross_validation import split
from faqdesk_models.text.normalize import question_key, strip_diacritics
from tests.support.projects import set_classifier_options

FAQS = [
    ("card", "thẻ", ["mở thẻ", "mo the", "làm thẻ ở [Huế](city)", "đăng ký thẻ"], "Ra quầy."),
    ("password", "mạng", ["đổi mật khẩu", "quên mật khẩu"], "Vào Cài đặt."),
    ("hours", "quầy", ["mấy giờ mở cửa"], "Tám giờ."),
]


def wording(example):
    return strip_diacritics(question_key(example.text))


@given(st.lists(st.integers(1, 7), max_size=6), st.integers(2, 6), st.integers(0, 9))
def test_each_question_is_tested_once_and_never_in_a_fold_that_learnt_it(sizes, folds, seed):
    examples = [
        Example(f"{start} {faq} {number}", f"faq/{faq}")
        for faq, size in enumerate([2, *sizes])
        for number in range(size)
        for start in ("mở", "Mo")[: 1 + number % 2]
    ]
    corpus, all_tested = Corpus(examples), []
    for kept, tested in split(corpus, folds, seed):
        assert tested
        assert not set(map(wording, kept.examples)) & set(map(wording, tested))
        assert len(kept.examples) + len(tested) == len(examples)
        assert kept.labels == corpus.labels
        all_tested += tested
    assert len(set(all_tested)) == len(all_tested) == len(examples) - sizes.count(1)


def test_a_synonym_from_a_held_out_question_is_not_learnt():
    examples = [Example("HN", "a", None, (Entity(0, 2, "city", "Hanoi"),)), Example("Huế", "a")]
    corpus = Corpus(examples, synonyms={"HN": "Hanoi", "SG": "Saigon"})
    learnt = {tested[0].text: set(kept.synonyms) for kept, tested in split(corpus, 2, 0)}
    assert learnt == {"HN": {"SG"}, "Huế": {"HN", "SG"}}


def test_a_project_with_sheets_is_cross_validated_on_unseen_rows(quick_project, evaluate, tmp_path):
    project = quick_project(FAQS, "vi")
    set_classifier_options(project, answer_threshold=0.77)
    result = evaluate("--folds", 2)
    scored = result.figures["questions"]
    assert sorted(q["text"] for q in scored if q["expected"].startswith("faq/")) == sorted(
        ["mở thẻ", "mo the", "làm thẻ ở Huế", "đăng ký thẻ", "đổi mật khẩu", "quên mật khẩu"]
    )
    # A question that was trained on gets a confidence of exactly 1.
    assert all(point["threshold"] < 1 for point in result.figures["curve"])
    assert result.figures["answer_threshold"] == 0.77
    assert "Not tested: 1 FAQ with just one question" in result.output
    assert (tmp_path / "report" / "evaluation.html").read_text().count("&#10;") == len(scored)


def test_greetings_alone_are_not_scored(quick_project, evaluate):
    quick_project(FAQS[2:])
    assert "Every FAQ has just one question" in evaluate(status=1).output


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("data/more.csv", "question,answer\nWhy?,", "more.csv, row 2"),
        ("config.yml", "pipeline: [{name: DIETClassifier}]", "has no faqdesk.FAQClassifier"),
        ("config.yml", "pipeline: [{name: faqdesk.FAQClassifier, sed: 1}]", "Did you mean 'seed'"),
        ("config.yml", "pipeline: [", "config.yml, line"),
    ],
)
def test_faults_stop_it_before_any_training(quick_project, evaluate, name, content, message):
    (quick_project(FAQS) / name).write_text(content)
    output = evaluate(status=1).output
    assert message in output
    assert "Fold 1" not in output
