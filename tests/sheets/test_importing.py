"""The importer, `faqdesk check` and `faqdesk export`, on projects that are never trained."""

import copy
import warnings
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import assume, example, given, seed, settings
from hypothesis import strategies as st
from rasa.core.nlg.interpolator import interpolate_text
from rasa.shared.core.domain import Domain
from rasa.shared.exceptions import RasaException
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.nlu.training_data.formats.rasa_yaml import RasaYAMLReader

from faqdesk.cli import main
from faqdesk.importing.export import as_rasa_yaml
from faqdesk.importing.responses import responses_of
from faqdesk.nlu.corpus import corpus_of
from faqdesk_models.sheets import read_faqs
from faqdesk_models.text.normalize import question_key
from tests.sheets.writers import write_csv

HEADER = ["id", "question", "answer", "topic", "alternatives"]
ROWS = [
    [
        "trip",
        'To [Huế]{"entity": "city", "role": "to"}?',
        "Nhập {} hoặc {mã",
        "no",
        "[HN](city:Hanoi)",
    ],
    ["007", "Where is C:\\users?", "In C:\\users\\new, not ${HOME}.\n\n007", "", "# my files"],
    ["out_of_scope", "What should I cook?"],
]
NLU = 'version: "3.1"\nnlu:\n- intent: greet\n  examples: |\n    - hello\n    - good morning\n'
RULES = 'version: "3.1"\nrules:\n- rule: FAQ\n  steps:\n  - intent: faq\n  - action: utter_faq\n'
DOMAIN = 'version: "3.1"\nintents: [greet]\nentities:\n- city: {roles: [from]}\n'


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_csv(Path("data/faqs.csv"), [HEADER, *ROWS])
    for name, text in {"data/nlu.yml": NLU, "data/rules.yml": RULES, "domain.yml": DOMAIN}.items():
        Path(name).write_text(text)


def importer(*paths, name="faqdesk.SheetImporter"):
    config = {"importers": [{"name": name}]}
    return TrainingDataImporter.load_from_dict(config, None, "domain.yml", list(paths))


def test_sheets_join_the_yaml_without_warnings():
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        loaded = importer("data")
        data, domain, stories = loaded.get_nlu_data(), loaded.get_domain(), loaded.get_stories()

    assert [(m.get("text"), m.get_full_intent()) for m in data.intent_examples] == [
        ("To Huế?", "faq/trip"),
        ("HN", "faq/trip"),
        ("Where is C:\\users?", "faq/007"),
        ("# my files", "faq/007"),
        ("What should I cook?", "out_of_scope"),
        ("hello", "greet"),
        ("good morning", "greet"),
    ]
    assert data.intent_examples[0].get("metadata") == {"intent": {"topic": "no"}}
    assert data.entity_synonyms == {"HN": "Hanoi"}
    assert {"greet", "faq", "out_of_scope"} <= set(domain.intents)
    assert domain.entity_properties.roles == {"city": ["from", "to"]}
    assert "utter_faq" in domain.action_names_or_texts
    assert len(stories.story_steps) == 1


def test_a_copied_message_is_independent_and_is_hashed_anew():
    message = importer("data").get_nlu_data().intent_examples[0]
    twin = copy.deepcopy(message)
    assert twin == message
    twin.get("entities")[0]["role"] = "from"
    twin.set("text", "From Huế?")
    assert message.get("entities")[0]["role"] == "to"
    assert twin != message


def test_a_cross_validation_fold_sees_no_sheet():
    Path("fold.yml").write_text(NLU)
    examples = importer("fold.yml").get_nlu_data().intent_examples
    assert [message.get("text") for message in examples] == ["hello", "good morning"]


def test_export_gives_rasa_the_same_data_as_the_importer():
    Path("exported.yml").write_bytes(CliRunner().invoke(main, ["export"]).stdout_bytes)
    exported = importer("exported.yml", name="RasaFileImporter").get_nlu_data()
    imported = importer("data/faqs.csv").get_nlu_data()
    assert len(exported.intent_examples) == 5
    assert [m.data for m in exported.intent_examples] == [m.data for m in imported.intent_examples]
    assert exported.responses == imported.responses
    assert "# entities:\n# - city:\n#     roles:\n#     - to\n" in Path("exported.yml").read_text()
    assert exported.entity_synonyms == imported.entity_synonyms


@pytest.mark.parametrize("question", ["Is a[0][1] or [Eco](an extra) ok?", "[ is [oil](part) due"])
def test_export_does_not_turn_brackets_into_entities(question):
    faqs = read_faqs([write_csv(Path("one.csv"), [HEADER, ["a", question, "Yes."]])])
    (message,) = RasaYAMLReader().reads(as_rasa_yaml(faqs)).training_examples
    (wanted,) = faqs[0].examples
    assert question_key(message.get("text")) == question_key(wanted.text)
    assert [e["start"] for e in message.get("entities", [])] == [e.start for e in wanted.entities]


PIECES = ["{", "}", "{name}", "${HOME}", "\\", "\\u0041", "\\U", "\n", " ", "\t", "'", '"', ": "]
PIECES += ["#", "- ", "0", "0[", "1e3", "true", "~", "é", "😀", "\u200d", "\xa0"]


def written(*more):
    pieces = st.lists(st.sampled_from([*PIECES, *more]), max_size=6)
    return pieces.map("".join).map(str.strip).filter(bool)


@settings(max_examples=60)
@given(question=written("/", "[oil](part)"), topic=written())
def test_questions_and_topics_survive_export(tmp_path_factory, question, topic):
    assume("0[" not in question or "]" not in question)  # Such brackets are widened.
    rows = [HEADER, ["1.5", question, "Yes.", topic]]
    faqs = read_faqs([write_csv(tmp_path_factory.getbasetemp() / "one.csv", rows)])
    data = RasaYAMLReader().reads(as_rasa_yaml(faqs))
    assert corpus_of(data, "en").examples == list(faqs[0].examples)


@seed(4)
@settings(max_examples=60, deadline=None, database=None)
@given(written("a b " * 1100))
@example("Nhập {} hoặc {mã")
@example("C:\\users\\new")
@example("007")
def test_answers_survive_saving_and_formatting(tmp_path_factory, answer):
    sheet = write_csv(tmp_path_factory.getbasetemp() / "one.csv", [HEADER, ["a", "Why?", answer]])
    faqs = read_faqs([sheet])
    for responses in (responses_of(faqs), RasaYAMLReader().reads(as_rasa_yaml(faqs)).responses):
        saved = Domain.from_yaml(Domain.from_dict({"responses": responses}).as_yaml())
        assert interpolate_text(saved.responses["utter_faq/a"][0]["text"], {"name": "x"}) == answer


def test_check_passes_a_sound_project():
    result = CliRunner().invoke(main, ["check"])
    assert (result.exit_code, result.output) == (0, "2 FAQs, 7 questions: 0 errors, 0 warnings.\n")


def test_check_and_training_stop_on_the_same_errors():
    write_csv(Path("data/more.csv"), [HEADER, ["a", "Unanswered?"], ["b", "Hello!", "Hi."]])
    write_csv(Path("data/other.csv"), [["Frage", "Antwort"], ["Wo?", "Hier."]])
    Path("data/broken.yml").write_text("nlu:\n- intent: [\n")
    Path("data/old.yml").write_text("nlu:\n- intent: faq/old\n  examples: |\n    - [a](b\n")

    result = CliRunner().invoke(main, ["check"])
    errors = [line[7:] for line in result.output.splitlines() if line.startswith("error: ")]
    assert result.exit_code == 1
    assert [error.split(": ")[0] for error in errors] == [
        "data/broken.yml, line 3",
        "data/more.csv, row 2",
        "data/nlu.yml, line 5",
        "data/old.yml, line 4",
        "data/old.yml, line 4",
        "data/other.csv",
    ]
    with pytest.raises(RasaException) as raised:
        importer("data")
    assert [line.strip() for line in str(raised.value).splitlines()[1:]] == errors


def test_check_lists_the_faults_of_look_up_tables():
    Path("data/look_ups.yml").write_text("nlu:\n- intent: look_up_hours\n  examples: '- open?'")
    assert CliRunner().invoke(main, ["check"]).exit_code == 0
    write_csv(Path("tables/prices.csv"), [["name", "answer"], ["Zoo", "9"], ["Castle", ""]])
    write_csv(Path("tables/sizes.csv"), [["part", "litres"], ["Tank", "50"]])
    result = CliRunner().invoke(main, ["check"])
    assert result.exit_code == 1
    missing, blank, unheaded, _ = result.output.splitlines()
    assert "There is no table tables/hours.csv" in missing
    assert 'tables/prices.csv, row 3: "Castle" has no answer' in blank
    assert 'tables/sizes.csv: No row has the headers "name"' in unheaded


def test_check_warns_of_alike_faqs_and_unread_columns():
    rows = [
        ["question", "answer", "alternatves"],
        ["How do I reset my password?", "A"],
        ["How do I close my account?", "B"],
        ["How can I reset my password?", "C"],
        ["mua bán", "D"],
        ["mua bàn", "E"],
    ]
    write_csv(Path("data/more.csv"), rows)
    result = CliRunner().invoke(main, ["check"])
    assert result.exit_code == 0
    assert 'row 1: These columns are not read: "alternatves"' in result.output
    assert (
        'row 4: "How can I reset my password?" is worded much like "How do I reset' in result.output
    )
    assert "row 6: Typed without diacritics" in result.output
    assert "close my account" not in result.output


def test_check_warns_of_rows_that_only_a_yes_joins():
    rows = [["Do you ship abroad?", "Yes."], ["Can I pay by card?", "Yes."]]
    rows += [["When do you open?", "At nine."], ["Opening time", "At nine."]]
    write_csv(Path("data/more.csv"), [["question", "answer"], *rows])
    warning, _ = CliRunner().invoke(main, ["check"]).output.splitlines()
    assert 'row 3: It has the answer "Yes.", as data/more.csv, row 2 does' in warning


def test_check_warns_of_alike_main_questions_whatever_their_alternatives():
    rows = [
        ["a", "How do I reset my password?", "A", "", "locked out\nforgot the login details"],
        ["b", "How do I reset my passwords?", "B", "", "need a new secret\nchange sign-in code"],
    ]
    write_csv(Path("data/more.csv"), [HEADER, *rows])
    assert "is worded much like" in CliRunner().invoke(main, ["check"]).output


@pytest.mark.parametrize(
    ("config", "warns"), [("importers:\n- name: faqdesk.SheetImporter", False), ("{}", True)]
)
def test_check_warns_if_rasa_would_not_read_the_sheets(config, warns):
    Path("config.yml").write_text(config)
    assert ("config.yml: Rasa will not read" in CliRunner().invoke(main, ["check"]).output) == warns


def test_training_tells_of_the_first_warnings(caplog):
    for number in range(12):
        write_csv(Path(f"data/{number:02}.csv"), [["q", "a", "type"], [f"Why {number}?", number]])
    importer("data")
    assert caplog.messages[0].startswith('data/00.csv, row 1: These columns are not read: "type"')
    assert caplog.messages[10:] == ["`faqdesk check` lists 2 more warnings."]


def test_rasa_takes_a_qnabot_export_in_the_data_folder():
    Path("data/export.json").write_text('{"qna": [{"qid": "Car.1", "q": ["Jack?"], "a": "Yes."}]}')
    assert importer("data").get_nlu_data().responses["utter_faq/Car.1"] == [{"text": "Yes."}]


def test_init_makes_no_english_bot_of_a_korean_sheet():
    write_csv(Path("ko.csv"), [["질문", "답변"], ["비밀번호를 어떻게 바꾸나요?", "설정에서."]])
    init = ["init", "bot", "--faqs", "ko.csv"]
    assert "Give --language" in CliRunner().invoke(main, init).output
    assert not Path("bot").exists()
    assert CliRunner().invoke(main, [*init, "--language", "ko"]).exit_code == 0


@pytest.mark.parametrize("command", ["check", "export"])
def test_commands_say_when_there_is_no_data(command, monkeypatch):
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert "Run this in the bot's folder" in CliRunner().invoke(main, [command]).output
    Path("data").mkdir()
    result = CliRunner().invoke(main, [command])
    assert result.exit_code == 1
    assert '"question" and "answer"' in result.output
