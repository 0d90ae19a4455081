import gzip
import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from benchmarks import datasets
from benchmarks.race import floors, sets
from benchmarks.race.__main__ import main
from benchmarks.race.results import Result, Run, read_rows
from benchmarks.race.scoring import latency, score
from benchmarks.race.workers.protocol import Reply, by_rasas_rule, seconds_left
from faqdesk_models.corpus import OUT_OF_SCOPE, Entity, Example


def race(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def write_set(folder, **parts):
    folder.mkdir(parents=True)
    for part, rows in parts.items():
        with gzip.open(folder / f"{part}.jsonl.gz", "wt") as file:
            file.writelines(json.dumps(row) + "\n" for row in rows)


def test_each_kind_of_reply_counts_where_it_should():
    asked = [
        ("faq/a", Reply("a", answered=True)),
        ("faq/a", Reply("b", answered=True)),
        ("faq/a", Reply("a", answered=False)),
        ("faq/a", Reply("b", answered=False, suggested=["b", "a"])),
        ("faq/b", Reply("b", answered=True)),
        (OUT_OF_SCOPE, Reply("a", answered=True)),
        (OUT_OF_SCOPE, Reply("a", answered=False)),
        (OUT_OF_SCOPE, Reply("a", answered=False, suggested=["a"])),
    ]
    figures = score([Example("", label) for label, _ in asked], [reply for _, reply in asked])
    assert figures == {
        "top1": 60,
        "right": 25,
        "wrong": 25,
        "right_or_suggested": 37.5,
        "overall": 50,
    }


def test_an_entity_counts_only_with_its_exact_span_and_type():
    example = Example("", "faq/a", entities=(Entity(0, 3, "city"), Entity(5, 8, "day")))
    found = [(0, 3, "city"), (5, 9, "day"), (5, 8, "city")]
    assert score([example], [Reply("a", True, entities=found)])["entity_f1"] == pytest.approx(40)


@pytest.mark.parametrize(
    ("chances", "answered"),
    [
        ({"a": 0.6, "b": 0.4}, True),
        ({"a": 0.29, "b": 0.1}, False),
        ({"a": 0.52, "b": 0.48}, False),
        ({OUT_OF_SCOPE: 0.9, "a": 0.06, "b": 0.04}, False),
    ],
)
def test_peers_refuse_as_rasas_fallback_does(chances, answered):
    assert by_rasas_rule(chances) == Reply("a", answered)


def test_timings_leave_out_the_warm_up():
    assert seconds_left([50, 52, 56], all_steps=100) == 3 * 97
    assert latency([900] * 50 + [2] * 200) == {"parse_ms": 2, "parse_p99_ms": 2}


def test_each_venue_is_a_bot_with_its_own_answers(tmp_path):
    labels = ["hotel_1_0", "hotel_1_1", "hotel_11_0"]
    faqs = [{"label": label, "text": f"{label[-1]}?", "answer": label} for label in labels]
    write_set(tmp_path / datasets.VENUES, faqs=faqs, test=[{"label": "hotel_1_1", "text": "x"}])
    (bot,) = datasets.load_venues(tmp_path, 1)
    assert bot.answers == {"faq/hotel_1_0": "hotel_1_0", "faq/hotel_1_1": "hotel_1_1"}
    assert [example.label for example in bot.test] == ["faq/hotel_1_1"]


def test_a_projects_test_questions_are_not_trained_on(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "config.yml").write_text("language: vi")
    blocks = [
        {"intent": name, "examples": "".join(f"- {name} {number}\n" for number in range(5))}
        for name in ("hours", "faq/hours", "chitchat/hours")
    ]
    (tmp_path / "data" / "nlu.yml").write_text(json.dumps({"nlu": blocks}))
    bot = sets.load_project(tmp_path)
    assert (bot.language, len(bot.train), len(bot.test)) == ("vi", 12, 3)
    assert len(datasets.by_label(bot.test)) == 3
    assert not set(bot.train) & set(bot.test)


def test_a_run_is_scored_saved_and_not_made_twice(tmp_path):
    train = {"oil change": "oil", "engine oil": "oil", "flat tyre": "tyre", "spare tyre": "tyre"}
    test = {"which oil": "oil", "new tyre": "tyre", "oil level": "tyre", "tyre size": "tyre"}
    rows = [[{"text": t, "label": label} for t, label in part.items()] for part in (train, test)]
    write_set(tmp_path / "data" / "car", train=rows[0], test=rows[1])
    command = ["run", "car", "--data", tmp_path / "data", "--system", "tfidf", "--runs", tmp_path]
    assert "car-tfidf-0" in race(*command).output
    assert race(*command).output == ""
    assert read_rows(tmp_path)["car", "tfidf"].measures["top1"] == 75

    missing = race("run", "bus", *command[2:])
    assert missing.exit_code == 1
    assert "bus needs" in missing.output


def test_the_report_averages_seeds_marks_estimates_and_judges_floors(tmp_path):
    name = "banking77:10shot"
    for system, seed, measures, extrapolated in [
        ("faqdesk", 0, {"top1": 87, "training_s": 50, "serving_mb": 800}, False),
        ("faqdesk", 1, {"top1": 88, "training_s": 50}, False),
        ("diet", 0, {"top1": 60, "training_s": 2000}, False),
        ("selector", 0, {"top1": 50, "training_s": 75}, False),
        ("setfit", 0, {"training_s": 200}, True),
    ]:
        Result(Run(name, system, seed), measures, extrapolated).save(tmp_path)
    lines = race("report", "--runs", tmp_path, "--chart", tmp_path / "a.svg").output.splitlines()
    for ending in [
        "| Top-1 | ≥ 88 | ≥ 90 | 87.50 | missed |",
        "as DIET | ≥ 10 | ≥ 30 | 40.00 | goal met |",
        "as ResponseSelector | ≥ 2 | ≥ 5 | 1.50 | missed |",
        "as SetFit | ≥ 3 | ≥ 10 | 4.00 † | met |",
        "| Serving, MB | ≤ 900 | ≤ 700 | 800.00 | met |",
    ]:
        assert any(line.endswith(ending) for line in lines), ending
    assert f"not run: {len(floors.read_floors(floors.FLOORS)) - 5}." in lines[-1]
    assert {"12.5", "200 †"} <= set(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
