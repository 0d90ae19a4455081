"""`faqdesk evaluate QUESTIONS`"""

from pathlib import Path

import pytest

from tests.sheets.writers import FORMATS, write_csv
from tests.support import rasa
from tests.support.projects import train
from tests.support.small_bot import ANSWERS

QUESTIONS = {
    "faq/spare_wheel": ["Where is the [spare wheel](part)?", "where do you keep the extra wheel"],
    "faq/flat_battery": ["the car will not start, the [battery](part) is flat", "oil?"],
    "faq/map_update": ["How do I pair my phone?"],
    "greet": ["hello there"],
    "out_of_scope": ["qwrt zxcv", "👍"],
}
ROWS = [[question, label] for label, asked in QUESTIONS.items() for question in asked]


@pytest.fixture
def sheet(small_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(small_bot)
    return lambda *rows, header=("question", "id"): write_csv(tmp_path / "t.csv", [header, *rows])


def test_it_scores_what_rasa_would_reply(sheet, evaluate, small_agent):
    result = evaluate(sheet(*ROWS))
    scored = result.figures["questions"]
    assert len(scored) == len(ROWS)
    for question in scored:
        parse = rasa.parse(small_agent, question["text"])
        answered = parse["intent"]["name"] != "nlu_fallback"
        assert answered == (question["verdict"] in ("right", "wrong"))
        assert bool(parse.get("suggestions")) == question["verdict"].startswith("suggested")
        assert parse["intent"]["confidence"] == pytest.approx(question["confidence"], abs=1e-3)

    assert [scored[row]["verdict"] for row in (0, 4, 7)] == ["right", "wrong", "refused"]
    assert None not in result.figures["scores"].values()
    assert "faq/map_update and faq/pair_phone" in result.output
    assert "trained on 2 questions of this test" in result.output


def test_yaml_and_every_kind_of_sheet_give_the_same_figures(sheet, evaluate, tmp_path):
    blocks = (f"- intent: {label}\n  examples: |\n    - {question}\n" for question, label in ROWS)
    (tmp_path / "t.YML").write_text("nlu:\n" + "".join(blocks), encoding="utf-8")
    expected = evaluate(tmp_path / "t.YML").figures["questions"]
    for name in ("excel csv", "xlsx"):
        saved = FORMATS[name](tmp_path, [["Our tests"], ["Câu hỏi", "Expected"], *ROWS])
        assert evaluate(saved).figures["questions"] == expected


def test_an_faq_is_named_by_its_id_a_question_a_former_id_or_its_answer(sheet, evaluate):
    rows = [
        ["one", "map_update"],
        ["two", "install new MAPS"],
        ["three", "install_new_maps"],
        ["four", "", ANSWERS["map_update"]],
    ]
    figures = evaluate(sheet(*rows, header=["question", "id", "answer"])).figures
    assert [question["expected"] for question in figures["questions"]] == ["faq/map_update"] * 4
    assert any("Refusals are not tested" in note for note in figures["notes"])


def test_every_fault_in_the_questions_is_listed(sheet, evaluate):
    faulty = sheet(["one", "Spare_Weel"], ["two", ""], ["[three](part", "greet"])
    lines = evaluate(faulty, status=1).output.splitlines()[1:]
    assert 'row 2: The bot has no "Spare_Weel". The nearest is faq/spare_wheel.' in lines[0]
    assert "row 3: Which FAQ should answer this?" in lines[1]
    assert "row 4: The entity markup" in lines[2]
    assert "has no test questions" in evaluate(sheet(), status=1).output


def test_it_fails_a_job_below_a_score_and_still_reports(sheet, evaluate):
    half = sheet(["Install new maps", "map_update"], ["My battery is dead", "map_update"])
    failed = evaluate(half, "--fail-under", 50.1, status=1)
    assert "The overall score is 50, below 50.1" in failed.output
    assert failed.figures["scores"]["overall"] == 50
    evaluate(half, "--fail-under", 50)
    evaluate(half, "--fail-under", 100, "--score", "coverage")
    no_score = evaluate(half, "--fail-under", 1, "--score", "entity_f1", status=1)
    assert "give no entity_f1 score" in no_score.output


def test_it_says_when_the_bot_is_older_than_the_data(sheet, evaluate, tmp_path):
    questions = sheet(["hello there", "greet"])
    assert "Run `rasa train`" not in evaluate(questions).output
    newer = write_csv(tmp_path / "new.csv", [["question", "answer"], ["Is it new?", "Yes."]])
    assert "Run `rasa train`" in evaluate(questions, "--data", newer).output


def test_a_missing_or_damaged_bot_and_a_blocked_folder(sheet, evaluate, tmp_path):
    questions = sheet(*ROWS)
    assert "no trained bot" in evaluate(questions, "--model", tmp_path, status=1).output
    cut = next(Path("models").glob("*.tar.gz")).read_bytes()[:100_000]
    (tmp_path / "cut.tar.gz").write_bytes(cut)
    assert "is damaged" in evaluate(questions, "--model", tmp_path, status=1).output
    assert "cannot go in" in evaluate(questions, "--out", questions, status=1).output


def test_1500_faqs_are_scored_and_their_worst_pair_is_found(quick_project, evaluate):
    faqs = [(f"f{n}", f"topic {n % 20}", [f"part {n}"], f"Shelf {n}") for n in range(1500)]
    project = quick_project(faqs)
    train(project)
    rows = [[f"part {n}", f"f{n}"] for n in range(1500)]
    rows += [[f"part 7{mark}", "f8"] for mark in "?!."] + [["part 1", "f2"]]
    result = evaluate(write_csv(project / "t.csv", [["question", "id"], *rows]))
    assert result.figures["outcomes"]["answerable"]["right"] == 1500
    assert [(pair["labels"], pair["count"]) for pair in result.figures["confused_pairs"]] == [
        (["faq/f7", "faq/f8"], 3),
        (["faq/f1", "faq/f2"], 1),
    ]
