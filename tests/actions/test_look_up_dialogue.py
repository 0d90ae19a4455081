"""Look-ups as a visitor meets them, under `faqdesk serve`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.channels.visitors import WebVisitor

CASTLE, CASTLE_HOURS = "**12 €** for adults.", "10:00 to 18:00"
ZOO = r"9 €, or {} with code {0[x]} from C:\users\new"
CAFE = 'Café "Été" {1}'


def test_a_cell_arrives_as_written(guest):
    assert guest.say("What does the zoo cost?").text == ZOO


@pytest.mark.parametrize("reply", ["castle", "The fortress, please", "castles"])
def test_a_missing_name_is_asked_for_and_remembered(guest, phrases, reply):
    assert guest.say("How much is a ticket?").text == phrases["ask_name"]
    assert guest.say(reply).text == CASTLE
    guest.say("thanks")
    assert guest.say("When does it open?").text == f"I take it you mean Castle.\n\n{CASTLE_HOURS}"


def test_a_reply_goes_to_the_table_that_asked(guest):
    guest.say("When does it open?")
    assert guest.say("cassle").buttons.keys() == {"Castle"}
    assert guest.say("castel").text == f"I take it you mean Castle.\n\n{CASTLE_HOURS}"


def test_a_button_gives_its_row_whatever_signs_the_name_has(guest):
    buttons = guest.say("How much is a ticket?").buttons
    guest.say("Where can I park?")
    assert guest.press(buttons[CAFE]).text == "Free."


def test_an_ambiguous_name_gets_choices(guest):
    guest.say("How much is a ticket?")
    choices = guest.say("museum").buttons
    assert list(choices) == ["Art Museum", "Toy Museum"]
    assert guest.press(choices["Toy Museum"]).text == "4 €"


def test_an_unlisted_name_never_gets_the_remembered_row(guest, phrases):
    guest.say("How much is a ticket for the castle?")
    assert guest.say("What does the circus cost?").text == phrases["not_listed"]
    assert guest.say("What does it cost?").text == phrases["ask_name"]
    assert guest.say("What does the zoo garage cost?").buttons.keys() == {"Zoo"}


def test_it_means_the_subject_of_the_last_question(guest, phrases):
    guest.say("How much is a ticket for the castle?")
    guest.say("How do I get to the zoo?")
    assert guest.say("What does it cost?").text.endswith(ZOO)
    guest.say("Where is the harbour?")
    assert guest.say("What does it cost?").text == phrases["ask_name"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How do I get to the zoo?", "Take bus 4."),
        ("When does the castle open?", CASTLE_HOURS),
        ("never mind", "All right. What else would you like to know?"),
    ],
)
def test_the_visitor_may_ask_something_else_instead(guest, question, answer):
    guest.say("How much is a ticket?")
    assert guest.say(question).text == answer


def test_unlisted_replies_end_in_a_refusal(guest, phrases):
    guest.say("How much is a ticket?")
    assert guest.say("qwrt zxcv").text == phrases["not_listed"]
    assert guest.say("qwrt zxcv").text == phrases["utter_default"]


def test_an_edited_table_counts_at_once_and_a_broken_one_gives_no_old_value(
    guest, served, town_bot, phrases
):
    table = town_bot / "tables" / "prices.csv"
    before = table.read_bytes()
    assert guest.say("What does the circus cost?").text == phrases["not_listed"]
    try:
        table.write_bytes(before + b"Circus,,15\n")
        assert guest.say("What does the circus cost?").text == "15"
        table.write_bytes(before + b'Circus,,"16\n')
        assert guest.say("What does the circus cost?").text == phrases["unavailable"]
        assert "prices.csv, row 7" in served.log
    finally:
        table.write_bytes(before)


# What each must get after any history. For the others, that depends on the history.
TURNS = {
    "How much is a ticket for the castle?": CASTLE,
    "When does the castle open?": CASTLE_HOURS,
    "Where can I park?": "Behind the station.",
    "thanks": "Glad to help!",
    "I want to talk to a person": "I'll pass",
    **dict.fromkeys(["What does it cost?", "zoo", "qwrt zxcv", "cancel", "any@example.com"], ""),
}


@settings(max_examples=25)
@given(st.lists(st.sampled_from(list(TURNS)), min_size=6, max_size=10))
def test_each_story_works_after_any_other_turns(served, messages):
    guest = WebVisitor(served.url)
    for message in messages:
        (*notice, reply) = guest.messages(text=message)
        assert reply["text"].startswith(TURNS[message])
        assert all(said["text"].startswith("I take it") for said in notice)
