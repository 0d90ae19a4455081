from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.corpus import Entity
from faqdesk_models.evaluation.scores import score
from tests.evaluation.results import OPTIONS, result

RESULTS = [
    result("oil", "right", oil=0.9, jack=0.05),
    result("oil", "wrong", jack=0.8, oil=0.1),
    result("jack", "wrong too", oil=0.7, tyre=0.1, map=0.1, jack=0.05),
    result("tyre", "suggested", tyre=0.4, oil=0.3),
    result("map", "others suggested", oil=0.4, jack=0.3),
    result("tyre", "refused", tyre=0.05),
    result("none", "rightly refused", oil=0.01),
    result("none", "wrongly answered", map=0.95),
]


def test_the_scores():
    figures = score(RESULTS, OPTIONS.answer_threshold)
    assert figures["scores"] == {
        "overall": 25,
        "top1": 50,
        "top3": 66.67,
        "coverage": 50,
        "precision": 25,
        "wrong": 37.5,
        "entity_f1": None,
        "topic": None,
    }
    assert [list(counts.values()) for counts in figures["outcomes"].values()] == [
        [1, 1, 1, 1, 2],
        [0, 0, 0, 1, 1],
    ]
    at = {row.pop("threshold"): row for row in figures["thresholds"]}
    assert at[0.9] == {"coverage": 25, "precision": 50, "wrong": 12.5}
    assert at[0.3] == {"coverage": 75, "precision": 33.33, "wrong": 50}


def test_the_worst_pairs_and_faqs_come_first():
    figures = score(RESULTS, OPTIONS.answer_threshold)
    assert [
        (p["labels"], [e["text"] for e in p["examples"]]) for p in figures["confused_pairs"]
    ] == [
        (["faq/jack", "faq/oil"], ["wrong", "wrong too"]),
        (["faq/map", "out_of_scope"], ["wrongly answered"]),
        (["faq/map", "faq/oil"], ["others suggested"]),
    ]
    assert [faq["label"][4:] for faq in figures["weakest"]] == ["tyre", "jack", "map", "oil"]


def test_an_entity_counts_only_with_its_span_type_and_role():
    city, trip = Entity(0, 3, "city"), Entity(5, 8, "city", role="to")
    results = [
        result("a", marked=(city, trip), found=(Entity(0, 3, "city", "Huế"), trip), a=1),
        result("a", marked=(city, trip), found=(Entity(0, 2, "city"), Entity(5, 8, "city")), a=1),
        result("a", found=(Entity(0, 3, "part"),), a=1),
    ]
    figures = score(results, 0.6)
    assert figures["entities"]["city"] == {"marked": 4, "precision": 50, "recall": 50, "f1": 50}
    assert figures["scores"]["entity_f1"] == 44.44


NAMES = st.sampled_from(["a", "b", "none"])
CHANCES = st.sampled_from([0, 0.6, 1]) | st.floats(0, 1)


@given(st.lists(st.tuples(NAMES, NAMES, CHANCES), min_size=1))
def test_what_the_bot_does_lies_on_its_curve(asked):
    results = [result(expected, **{best: chance}) for expected, best, chance in asked]
    figures = score(results, OPTIONS.answer_threshold)
    (own,) = (row for row in figures["thresholds"] if row["threshold"] == OPTIONS.answer_threshold)
    for key in ("coverage", "precision", "wrong"):
        assert own[key] == figures["scores"][key]
    assert sum(sum(counts.values()) for counts in figures["outcomes"].values()) == len(asked)
