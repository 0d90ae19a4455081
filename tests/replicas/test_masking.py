"""Log lines, as Rasa's own code and the database really write them."""

import asyncio
import json
import logging
import sqlite3
from contextlib import closing

import pytest
import requests
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.shared.core.events import SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from faqdesk.monitoring.logs import LogFormatter
from faqdesk.monitoring.masking import masked_error, masked_traceback
from faqdesk.serving.actions import ActionProcess
from tests.replicas.services import Postgres, needs

PRIVATE = "zebra 0912345678"
FAILING_ACTION = """
from rasa_sdk import Action

class Order(Action):
    def name(self):
        return "action_order"

    def run(self, dispatcher, tracker, domain):
        raise LookupError(f"There is no order {tracker.latest_message['text']}")
"""


class Lines(logging.Handler):
    def __init__(self):
        super().__init__()
        formatter = LogFormatter(as_json=True)
        formatter.masking = True
        self.setFormatter(formatter)

    def emit(self, record):
        self.last = json.loads(self.format(record))


@pytest.fixture(scope="module")
def lines():
    handler = Lines()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)


@settings(max_examples=60)
@given(text=st.text(min_size=1))
def test_rasas_line_keeps_its_own_words_and_no_others(lines, text):
    DialogueStateTracker("chat", []).update(SlotSet(f"<{text}>", 1))
    assert lines.last["message"].startswith("Tried to set non existent slot '…'. Make sure")


def test_a_librarys_arguments_and_fields_are_left_out_but_ours_are_kept(lines):
    for name in ("sanic.error", "faqdesk.serving"):
        logging.getLogger(name).error("Cannot answer %r now", PRIVATE, extra={"fields": {"a": 1}})
        is_ours = name.startswith("faqdesk")
        assert lines.last["message"].startswith("Cannot answer ")
        assert (PRIVATE in lines.last["message"], "a" in lines.last) == (is_ours, is_ours)


def test_a_traceback_shows_each_cause_and_its_place_but_no_value():
    with pytest.raises(RuntimeError) as raised:
        try:
            {}[PRIVATE]
        except KeyError as error:
            raise RuntimeError(f"There is no order {error}") from error
    shown = masked_traceback(raised.value)
    assert "{}[PRIVATE]\nKeyError: …\n" in shown
    assert shown.endswith("RuntimeError: There is no order …")


@pytest.mark.parametrize(("masking", "shown"), [("", "…"), ("off", PRIVATE)])
def test_a_projects_failing_action_is_masked_too(tmp_path, monkeypatch, capfd, masking, shown):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FAQDESK_LOG_MASKING", masking)
    (tmp_path / "actions.py").write_text(FAILING_ACTION)
    tracker = {"sender_id": "chat", "latest_message": {"text": PRIVATE}}
    with closing(ActionProcess()) as actions:
        asyncio.run(actions.wait_until_up())
        call = {"next_action": "action_order", "tracker": tracker}
        assert requests.post(actions.url, json=call, timeout=60).status_code == 500
    assert f"LookupError: There is no order {shown}\n" in capfd.readouterr().err


def test_an_outage_is_told_in_full(tmp_path):
    with pytest.raises(sqlite3.OperationalError) as raised:
        sqlite3.connect(tmp_path)
    assert masked_error(raised.value) == "OperationalError: unable to open database file"
    with pytest.raises(OSError) as raised:
        (tmp_path / PRIVATE).read_text()
    assert masked_error(raised.value) == "FileNotFoundError: No such file or directory"


@needs(Postgres)
def test_a_row_that_postgresql_quotes_is_left_out_of_our_own_line(lines):
    with Postgres() as server, sa.create_engine(server.url).connect() as database:
        database.execute(sa.text("CREATE TABLE notes (note text CHECK (note = ''))"))
        with pytest.raises(sa.exc.IntegrityError, match="zebra") as raised:
            database.execute(sa.text("INSERT INTO notes VALUES (:note)"), {"note": PRIVATE})
    logging.getLogger("faqdesk_actions").error("Not stored: %s", raised.value)
    assert lines.last["message"] == "Not stored: CheckViolation: …"
