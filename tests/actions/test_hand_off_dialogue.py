"""Hand-off as a visitor and the owner meet it, under `faqdesk serve`."""

import sqlite3

import pytest

from tests.actions.helpers import eventually, printed_tickets

OFFER = "Talk to a person"


def test_two_misses_lead_to_a_ticket_with_the_transcript(guest, phrases, ticket_webhook, town_bot):
    assert OFFER not in guest.say("qwrt zxcv").buttons
    offer = guest.say("=zxcv(qwrt)")
    assert guest.press(offer.buttons[OFFER]).text == phrases["ask_contact"]
    thanks = guest.say("Call me on 090 123 4567").text

    (posted,) = eventually(lambda: ticket_webhook.tickets("090 123 4567"))
    assert thanks == phrases["ticket_opened"].format(ticket=posted["number"])
    assert [(said["from"], said["text"]) for said in posted["transcript"]] == [
        ("visitor", "qwrt zxcv"),
        ("bot", phrases["utter_default"]),
        ("visitor", "=zxcv(qwrt)"),
        ("bot", phrases["offer_person"]),
        ("visitor", OFFER),
        ("bot", phrases["ask_contact"]),
        ("visitor", "Call me on 090 123 4567"),
    ]
    (row,) = [row for row in printed_tickets(town_bot) if row["number"] == str(posted["number"])]
    assert (row["contact"], row["channel"]) == ("'090 123 4567", "faqdesk")
    assert row["transcript"].startswith("visitor: qwrt zxcv\nbot: Sorry")
    # The contact was no miss, though the classifier could not place it.
    assert OFFER not in guest.say("qwrt zxcv").buttons


def test_an_answer_between_two_misses_starts_the_count_again(guest):
    guest.say("qwrt zxcv")
    guest.say("Where can I park?")
    assert OFFER not in guest.say("qwrt zxcv").buttons


def test_a_mistyped_contact_is_asked_for_again(guest, phrases, ticket_webhook):
    guest.say("I want to talk to a person")
    for mistyped in ("typo@example", "12345", "typo.example.com@"):
        assert guest.say(mistyped).text == phrases["bad_contact"]
    guest.say("typo@example.com")
    eventually(lambda: ticket_webhook.tickets("typo@example.com"))


@pytest.mark.parametrize(
    ("text", "opens"), [("where is my order 12345678", False), ("12345678", True)]
)
def test_a_short_number_is_a_phone_only_on_its_own(guest, text, opens):
    guest.say("I want to talk to a person")
    assert ("has the number" in guest.say(text).text) == opens


def test_a_question_without_an_answer_gets_one_reminder(guest, phrases):
    guest.say("I want to talk to a person")
    assert guest.say("qwrt zxcv").text == phrases["bad_contact"]
    assert guest.say("qwrt zxcv").text == phrases["utter_default"]


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (None, "All right."),
        ("never mind", "All right."),
        ("Can I bring my dog?", "On a lead only."),
        ("When does the castle open?", "10:00 to 18:00"),
    ],
)
def test_the_visitor_may_cancel_or_ask_something_else(guest, message, reply):
    cancel = guest.say("I want to talk to a person").buttons["Cancel"]
    assert (guest.say(message) if message else guest.press(cancel)).text.startswith(reply)
    assert "has the number" not in guest.say("Are pets allowed? me@example.com").text


def test_a_ticket_that_cannot_be_stored_is_not_confirmed(guest, phrases, town_bot, ticket_webhook):
    guest.say("I want to talk to a person")
    with sqlite3.connect(town_bot / ".faqdesk" / "faqdesk.db", timeout=30) as database:
        database.execute(
            "CREATE TRIGGER full BEFORE INSERT ON tickets BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        try:
            assert guest.say("again@example.com").text == phrases["unavailable"]
        finally:
            database.execute("DROP TRIGGER full")
    assert "has the number" in guest.say("again@example.com").text
    eventually(lambda: ticket_webhook.tickets("again@example.com"))
