"""A real `faqdesk serve`, which is killed once, updated under traffic, and stopped."""

import json
import shutil
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass

import pytest
import requests
from click.testing import CliRunner

from faqdesk.cli import main
from faqdesk.storage.ratings import all_ratings
from faqdesk_actions.database import open_database
from faqdesk_actions.database_url import database_path
from faqdesk_actions.hand_off.tickets import Tickets
from tests.actions.helpers import eventually
from tests.actions.test_serve import is_running
from tests.channels.visitors import WebVisitor
from tests.support import rasa

HOURS = "When are you open?"


@dataclass
class Restarted:
    server: rasa.Server
    in_form: WebVisitor
    acknowledged: list


@pytest.fixture(scope="module")
def project(shop, first_model, tmp_path_factory):
    project = shutil.copytree(shop, tmp_path_factory.mktemp("served") / "bot")
    (project / "models").mkdir()
    shutil.copy(first_model, project / "models")
    return project


def sql(project, statement):
    with closing(sqlite3.connect(database_path(project), timeout=60)) as database, database:
        return database.execute(statement).fetchall()


@contextmanager
def traffic(url):
    """Give a list that fills with each message's id and response, or None for a lost one."""
    results, done = [], threading.Event()

    def visit(visitor):
        while not done.wait(0.1):
            message_id = f"{visitor.address}-{len(results)}".replace(":", "-")
            try:
                results.append((message_id, visitor.send(text=HOURS, id=message_id)))
            except requests.RequestException:
                results.append((message_id, None))

    with ThreadPoolExecutor() as pool:
        visits = [pool.submit(visit, WebVisitor(url)) for _ in range(3)]
        try:
            yield results
        finally:
            done.set()
    for one in visits:
        one.result()


@pytest.fixture(scope="module")
def restarted(project):
    port = rasa.free_port()
    with rasa.serving(project, command=("faqdesk", "serve"), port=port) as server:
        in_form, other = WebVisitor(server.url), WebVisitor(server.url)
        for text in ("book a visit", "Monday"):
            in_form.say(text)
        (answer,) = other.messages(text=HOURS)
        assert other.post("feedback", token=other.token, answer=answer["answer"], rating="up").ok
        for text in [HOURS] * 12 + ["talk to a person"]:
            other.say(text)
        assert other.say("a@example.com").text == "Ticket 1."
        with traffic(server.url) as results:
            eventually(lambda: len(results) > 10)
            server.process.kill()
    with rasa.serving(project, command=("faqdesk", "serve"), port=port) as server:
        yield Restarted(server, in_form, [sent for sent, response in results if response])


@pytest.fixture
def server(restarted):
    return restarted.server


def test_all_that_was_acknowledged_outlives_a_kill(restarted, project):
    asked = sql(project, "SELECT data FROM events WHERE type_name = 'user'")
    assert len(restarted.acknowledged) > 10
    assert {json.loads(data)["message_id"] for (data,) in asked} >= set(restarted.acknowledged)
    assert restarted.in_form.say("noon").text == "Booked for Monday at noon."
    assert [rating.rating for rating in all_ratings(open_database(project))] == ["up"]


def test_a_ticket_has_more_than_the_window(restarted, project):
    (ticket,) = Tickets(open_database(project)).all()
    said = [message["text"] for message in ticket.transcript]
    assert said[:-3] == [HOURS, "At nine."] * 13


def test_a_retry_finds_its_answer_beyond_the_window(server):
    visitor = WebVisitor(server.url)
    visitor.say(HOURS)
    visitor.say("book a visit")
    visitor.messages(text="Monday", id="lost-on-the-way")
    for text in ["noon", *[HOURS] * 8]:
        visitor.say(text)
    (again,) = visitor.messages(text="Monday", id="lost-on-the-way", retry=True)
    assert again["text"] == "Which hour?"


def test_a_failed_save_is_a_503_and_changes_nothing(server, project):
    visitor = WebVisitor(server.url)
    visitor.say("book a visit")
    sql(project, "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'x'); END")
    try:
        assert visitor.send(text="Monday").status_code == 503
    finally:
        sql(project, "DROP TRIGGER full")
    assert visitor.say("Tuesday").text == "Which hour?"
    assert "Monday" not in server.log


def test_models_come_and_go_with_no_dropped_request(server, project, second_model, monkeypatch):
    monkeypatch.chdir(project)
    visitor = WebVisitor(server.url)
    with traffic(server.url) as results:
        shutil.copy(second_model, "models")
        eventually(lambda: visitor.say(HOURS).text == "At ten.")
        (project / "models" / "third.tar.gz").write_text("damaged")
        eventually(lambda: "third.tar.gz cannot be loaded" in server.log)
        assert visitor.say(HOURS).text == "At ten."
        assert "The model is now models/first.tar.gz" in CliRunner().invoke(main, "rollback").output
        eventually(lambda: visitor.say(HOURS).text == "At nine.")
    assert {response and response.status_code for _, response in results} == {200}


def test_sigterm_finishes_every_turn_and_leaves_no_child(server, project):
    waiting, gone = WebVisitor(server.url), WebVisitor(server.url)
    with ThreadPoolExecutor() as pool, requests.Session() as kept_alive:
        body = json.dumps({"token": waiting.token, "text": "hold on"})
        reply = pool.submit(kept_alive.post, f"{waiting.base}/message", body, timeout=120)
        (first,) = eventually(lambda: list(project.glob("*.held")))
        with pytest.raises(requests.ReadTimeout):
            body = json.dumps({"token": gone.token, "text": "hold on"})
            requests.post(f"{gone.base}/message", body, timeout=(60, 1))
        (second,) = eventually(lambda: set(project.glob("*.held")) - {first})

        server.process.send_signal(signal.SIGTERM)
        eventually(lambda: is_closed(server.url))
        first.unlink()
        assert reply.result().headers["Connection"] == "close"
        second.unlink()
        assert server.process.wait(120) == 0
    assert not is_running(int(reply.result().json()["messages"][0]["text"]))
    assert sql(project, "SELECT count(*) FROM events WHERE action_name = 'action_hold'") == [(2,)]


def is_closed(url):
    try:
        requests.get(url, timeout=60)
    except requests.ConnectionError:
        return True
    return False
