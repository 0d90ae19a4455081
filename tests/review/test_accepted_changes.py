"""The sheet of accepted changes, beside an owner who goes on editing their own files."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from faqdesk.cli import main
from faqdesk.importing.importer import SheetImporter
from faqdesk.review import editing
from faqdesk.review.book import Book, RefusedChange
from faqdesk.review.editing import Draft
from faqdesk.review.workbook import workbook_of
from faqdesk_models.sheets import read_faqs
from faqdesk_models.sheets.changes import CHANGES_SHEET
from faqdesk_models.sheets.table import tidy
from faqdesk_models.sheets.text_cells import marked_as_text, without_marks

HOURS = ["hours", "When are you open?", "Opening hours of the [shop](place)", "At nine."]
PARKING = ["", "Can I park there?", "", "Yes, behind the shop."]
PARKING_ID = "can_i_park_there"


class Project:
    def __init__(self, folder):
        (folder / "data").mkdir()
        (folder / "config.yml").write_text("importers:\n- name: faqdesk.SheetImporter\n")
        self.folder, self.book = folder, Book(folder)
        self.changes = folder / "data" / CHANGES_SHEET
        self.write(HOURS, PARKING)

    def write(self, *rows):
        """As a spreadsheet program saves: a new file in the old one's place."""
        with (draft := self.folder / "draft").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([["id", "question", "alternatives", "answer"], *rows])
        draft.replace(self.folder / "data" / "faqs.csv")

    @property
    def trained_on(self):
        return {faq.id: faq for faq in read_faqs([self.folder / "data"])}

    def questions(self, faq_id):
        return [example.text for example in self.trained_on[faq_id].examples]

    @property
    def conflicts(self):
        return self.book.read().sheets.conflicts

    def add(self, faq_id, *texts):
        return self.book.add(lambda now: editing.additions(now, faq_id, texts))

    def make(self, *fields):
        return self.book.add(lambda now: editing.new_faq(now, Draft(*fields)))

    def edit(self, faq_id, **fields):
        entry = self.book.read().entries[faq_id]
        draft = replace(Draft.of(entry), **fields)
        return self.book.add(lambda now: editing.edits(now, faq_id, entry.version, draft))

    def delete(self, faq_id):
        self.book.add(lambda now: editing.deletion(now, faq_id, now.entries[faq_id].version))

    def undo(self, decision):
        self.book.rewrite(lambda now: [c for c in now.sheets.changes if c.decision != decision])

    def check(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.folder)
            return CliRunner().invoke(main, ["check"])


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_edits_reach_training_and_leave_the_owners_file_alone(project):
    own = (project.folder / "data" / "faqs.csv").read_bytes()
    project.add("hours", "r u open [now](later)")
    project.add("out_of_scope", "Tell me a joke")
    project.edit("hours", question="When do you open?", answer="At **ten**.", topic="Visits")
    project.make("Do you deliver?", "Home delivery", "Yes.")
    project.delete(PARKING_ID)

    hours = project.trained_on["hours"]
    assert (hours.answer, hours.topic) == ("At **ten**.", "Visits")
    assert [(one.text, len(one.entities)) for one in hours.examples] == [
        ("When do you open?", 0),
        ("Opening hours of the shop", 1),
        ("r u open [now](later)", 0),
    ]
    assert project.questions("do_you_deliver") == ["Do you deliver?", "Home delivery"]
    assert project.questions("out_of_scope") == ["Tell me a joke"]
    assert PARKING_ID not in project.trained_on
    assert (project.folder / "data" / "faqs.csv").read_bytes() == own


def test_where_both_changed_an_answer_the_owners_sheet_wins_until_they_choose(project):
    project.edit("hours", answer="At ten.")
    project.write([*HOURS[:3], "At eight."], PARKING)
    assert project.trained_on["hours"].answer == "At eight."
    assert f"{CHANGES_SHEET}, row 2: This change is not applied" in project.check().output
    (conflict,) = project.conflicts
    assert (conflict.change.text, conflict.theirs) == ("At ten.", "At eight.")

    name = editing.name_of(conflict)
    insisted = project.book.add(lambda now: editing.insistence(now, name))
    assert (project.trained_on["hours"].answer, project.conflicts) == ("At ten.", [])
    project.undo(insisted)
    project.book.rewrite(lambda now: editing.without_conflict(now, name))
    assert (project.trained_on["hours"].answer, project.conflicts) == ("At eight.", [])


def test_edits_to_different_parts_of_an_faq_both_hold(project):
    project.edit("hours", answer="At ten.")
    project.add("hours", "Open today?")
    project.write(["hours", HOURS[1], "Open on Sunday?", HOURS[3]], PARKING)
    assert project.trained_on["hours"].answer == "At ten."
    assert project.questions("hours") == [HOURS[1], "Open on Sunday?", "Open today?"]
    assert not project.conflicts


@pytest.mark.parametrize("edited", [[*HOURS[:3], "At eight."], [*HOURS[:2], "Open?", HOURS[3]]])
def test_a_deleted_faq_comes_back_if_its_owner_edits_it(project, edited):
    project.delete("hours")
    project.write(edited, PARKING)
    assert project.trained_on["hours"].answer == edited[3]
    assert len(project.conflicts) == 1


def test_changes_follow_their_faq_when_ids_move(project):
    project.add("hours", "Open today?")
    project.add(PARKING_ID, "Car park")
    project.write(["7", *HOURS[1:]], ["hours", *PARKING[1:]])
    assert project.questions("7")[-1] == "Open today?"
    assert project.questions("hours") == [PARKING[1], "Car park"]


def test_the_changes_of_a_reworded_faq_are_kept_and_can_be_moved(project):
    project.add(PARKING_ID, "Car park")
    project.write(HOURS, ["", "Is there parking?", "", PARKING[3]])
    (conflict,) = project.conflicts
    assert "no longer in your own sheets" in conflict.reason
    target = editing.faq_asking(project.book.read(), "is there parking")
    name = editing.name_of(conflict)
    project.book.rewrite(lambda now: editing.with_conflict_moved(now, name, target))
    assert project.questions(target.id) == ["Is there parking?", "Car park"]


def test_a_question_that_the_owner_files_elsewhere_stops_no_training(project):
    project.add("hours", "Car park")
    project.write(HOURS, ["", PARKING[1], "car park?", PARKING[3]])
    assert "Car park" not in project.questions("hours")
    assert project.conflicts[0].change.text == "Car park"


def test_an_faq_is_never_left_with_no_question(project):
    project.edit("hours", others="")
    project.write(["hours", "Opening hours of the shop", "", HOURS[3]])
    assert project.questions("hours") == ["Opening hours of the shop"]
    assert len(project.conflicts) == 1


def test_an_faq_in_yaml_takes_questions_and_keeps_its_main_one(project):
    (project.folder / "data" / "nlu.yml").write_text(
        "version: '3.1'\nnlu:\n- intent: faq/wifi\n  examples: |\n    - Is there wifi?\n"
        "- intent: greet\n  examples: |\n    - hello\n"
        "responses:\n  utter_faq/wifi:\n  - text: It is free.\n"
    )
    project.add("wifi", "internet pls")
    with pytest.raises(RefusedChange, match='already belongs to "greet"'):
        project.add("hours", "Hello!")
    importer = SheetImporter(None, None, [str(project.folder / "data")])
    messages = importer.get_nlu_data().intent_examples
    wifi = [one.get("text") for one in messages if one.get_full_intent() == "faq/wifi"]
    assert wifi == ["Is there wifi?", "internet pls"]


def test_a_decision_that_others_build_on_is_not_undone(project):
    made = project.make("Do you deliver?", "", "Yes.")
    added = project.add("do_you_deliver", "Home delivery")
    with pytest.raises(RefusedChange, match="Undo those first"):
        project.undo(made)
    project.undo(added)
    project.undo(made)
    assert list(project.trained_on) == ["hours", PARKING_ID]


def test_writers_that_share_only_the_folder_lose_nothing(project):
    def add(number):
        Book(project.folder).add(lambda now: editing.additions(now, "hours", [f"Open {number}?"]))

    with ThreadPoolExecutor(6) as replicas:
        list(replicas.map(add, range(12)))
    assert len(project.questions("hours")) == 2 + 12


@pytest.mark.parametrize("damage", ["<<<<<<< HEAD\n", "answer,hours\n", "answer,a,b,,,,,note\n"])
def test_a_damaged_sheet_is_named_by_row_and_never_overwritten(project, damage):
    project.add("hours", "Open today?")
    project.changes.write_bytes(content := project.changes.read_bytes() + damage.encode())
    with pytest.raises(RefusedChange, match=f"{CHANGES_SHEET}, row 3"):
        project.add("hours", "Open now?")
    assert project.changes.read_bytes() == content
    assert project.check().exit_code == 1


def test_the_download_in_place_of_the_owners_sheet_changes_nothing(project):
    project.edit("hours", question="=1+1", answer="- a\n- b", others="007\nsee [a](b)")
    project.make("Do you deliver?", "\n".join(f"{n} " + "far " * 400 for n in range(30)), "=A1")
    entries, before = project.book.read().faqs, project.trained_on
    content = workbook_of(entries, [entry.answer for entry in entries])
    (project.folder / "data" / "faqs.csv").unlink()
    (project.folder / "data" / "faqs.xlsx").write_bytes(content)
    project.changes.unlink()
    assert project.questions("hours") == ["=1+1", "007", "see ［a］(b)"]
    assert project.trained_on["hours"].answer == "- a\n- b"
    assert project.trained_on["do_you_deliver"] == before["do_you_deliver"]


@given(st.text("'=+-@;\t\n\" 1a"))
def test_the_marks_that_keep_a_cell_text_come_off_again(text):
    assert without_marks(marked_as_text(text)) == text


_TEXT = (st.text(max_size=12) | st.text("ab'=-;,\t\n\"", max_size=8)).map(tidy) | st.just(
    "x;question;answer;id;topic"
)
_STEPS = st.lists(st.tuples(st.integers(0, 9), st.builds(Draft, _TEXT, _TEXT, _TEXT, _TEXT)))


@settings(max_examples=40)
@given(_STEPS.map(lambda steps: steps[:6]))
def test_what_is_saved_is_what_trains_and_undoing_it_all_leaves_nothing(tmp_path_factory, steps):
    project = Project(tmp_path_factory.mktemp("project"))
    original, made = project.trained_on, []
    for place, draft in steps:
        ids = [entry.id for entry in project.book.read().faqs]
        try:
            if place < len(ids):
                made.append(project.edit(ids[place], **vars(draft)))
            else:
                made.append(project.make(*vars(draft).values()))
        except RefusedChange:
            continue
        saved = project.trained_on[project.book.read().faqs[min(place, len(ids))].id]
        assert (saved.question, saved.answer) == (" ".join(draft.question.split()), draft.answer)
        assert not project.conflicts
    if project.changes.exists():
        rows = csv.reader(io.StringIO(project.changes.read_text("utf-8-sig"), newline=""))
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    for decision in reversed(made):
        project.undo(decision)
    assert project.trained_on == original
