"""`rasa run`, first alone and then beside `rasa run actions`."""

import shutil

import pytest

from tests.actions.helpers import Webhook, eventually, printed_tickets
from tests.channels.visitors import RestVisitor, WebVisitor
from tests.support import rasa

ACTIONS = ("rasa", "run", "actions", "--actions", "faqdesk_actions")


@pytest.fixture(scope="module")
def actions_port():
    return rasa.free_port()


@pytest.fixture(scope="module")
def project(town_bot, actions_port, tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain") / "bot"
    shutil.copytree(town_bot, folder, ignore=shutil.ignore_patterns(".*", "models"))
    endpoints = folder / "endpoints.yml"
    endpoints.write_text(endpoints.read_text().replace(":5055/", f":{actions_port}/"))
    return folder


@pytest.fixture(scope="module")
def plain(project, town_bot):
    with rasa.serving(project, "--model", town_bot / "models") as server:
        yield server


@pytest.mark.parametrize("channel", [WebVisitor, RestVisitor])
def test_with_no_action_server_every_message_gets_a_reply(plain, phrases, channel):
    guest = channel(plain.url)
    assert guest.say("Where can I park?").text == "Behind the station."
    assert guest.say("qwrt zxcv").text == phrases["utter_default"]
    offer = guest.say("qwrt zxcv")
    assert offer.text == phrases["offer_person"]
    assert guest.press(offer.buttons["Talk to a person"]).text == phrases["unavailable"]
    assert guest.say("What does the zoo cost?").text == phrases["unavailable"]
    assert guest.say("Can I bring my dog?").text == "On a lead only."
    assert "rasa run actions --actions faqdesk_actions" in plain.log


def test_outages_of_the_webhook_and_the_actions_lose_nothing(plain, project, actions_port, phrases):
    early, waiting, leaving = (WebVisitor(plain.url) for _ in range(3))
    with Webhook() as webhook:
        env = {"FAQDESK_TICKET_WEBHOOK": f"{webhook.url}/secret-path", "SANIC_HOST": "127.0.0.1"}
        webhook.status = 503
        with rasa.serving(project, command=ACTIONS, env=env, port=actions_port) as actions:
            for guest in (early, waiting):
                guest.say("I want to talk to a person")
            leaving.say("How much is a ticket?")
            assert "has the number 1" in early.say("early@example.com").text
            eventually(lambda: "did not take ticket 1 (status 503)" in actions.log)
            assert "secret-path" not in actions.log

        assert waiting.say("waiting@example.com").text == phrases["unavailable"]
        assert leaving.say("Where can I park?").text == "Behind the station."
        assert [row["delivered_at"] for row in printed_tickets(project)] == [""]

        webhook.status = 200
        with rasa.serving(project, command=ACTIONS, env=env, port=actions_port):
            eventually(lambda: webhook.tickets("early@example.com"))
            assert "has the number 2" in waiting.say("waiting@example.com").text
            assert leaving.say("When does the castle open?").text == "10:00 to 18:00"
            eventually(lambda: webhook.tickets("waiting@example.com"))
        assert len(webhook.tickets("early@example.com")) == 1
