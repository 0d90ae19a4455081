"""The log's queries, on SQLite and on PostgreSQL."""

import asyncio
from datetime import datetime, timedelta

import pytest
import sqlalchemy as sa
from click.testing import CliRunner
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import UserUttered

from faqdesk.cli import main
from faqdesk.questions.figures import figures_of
from faqdesk.questions.log import Asked, Pressed, QuestionLog, key_of
from faqdesk.questions.recording import Recorder, is_log_on
from faqdesk.review.publishing.comparison import Probe, probes_of, shift_of
from faqdesk.serving.turns import FinishedTurn
from faqdesk_actions.database import open_database
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_actions.retention import delete_expired
from faqdesk_actions.tables import metadata, ratings, tickets
from faqdesk_models.errors import OptionError
from faqdesk_models.inference.prediction import Choice, Outcome
from tests.replicas.services import Postgres, needs


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=needs(Postgres))])
def url(request, tmp_path_factory):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('log') / 'log.db'}"
    else:
        with Postgres() as postgres:
            yield postgres.url


@pytest.fixture
def engine(url, tmp_path, monkeypatch):
    monkeypatch.setenv("FAQDESK_DATABASE_URL", url)
    monkeypatch.chdir(tmp_path)
    engine = open_database(tmp_path)
    with engine.begin() as connection:
        for table in metadata.sorted_tables:
            connection.execute(table.delete())
    return engine


@pytest.fixture
def log(engine):
    return QuestionLog(engine)


def asked(text, outcome=Outcome.REFUSE, by="a", days_ago=0):
    time = datetime.utcnow() - timedelta(days=days_ago)
    answer = "faq/x" if outcome is Outcome.ANSWER else None
    best = [Choice("faq/x", 0.3), Choice("faq/y", 0.2)]
    return Asked(time, by, "rest", text, text, "model", outcome, best, answer)


def rate(engine, message_id, faq, rating):
    row = {"conversation": "a", "message_id": message_id, "faq": faq, "rating": rating}
    with engine.begin() as connection:
        connection.execute(ratings.insert().values(rated_at=datetime.utcnow(), **row))


@pytest.fixture
def traffic(engine, log):
    log.add(
        [
            asked("old", days_ago=40),
            asked("Wifi?", days_ago=1),
            asked("wifi", by="b"),
            asked("oil", Outcome.SUGGEST),
            asked("liked", Outcome.ANSWER),
            asked("disliked", Outcome.ANSWER),
            Pressed("a", "press", "faq/y"),
            Pressed("a", "never offered", "faq/z"),
        ]
    )
    rate(engine, "liked", "faq/x", "up")
    rate(engine, "disliked", "faq/x", "down")
    rate(engine, "press", "faq/y", "down")


def test_what_got_no_answer_or_a_thumb_down_waits(log, traffic):
    found = [(one.text, one.count, dict(one.pressed), one.disliked) for one in log.waiting({"old"})]
    assert found == [
        ("wifi", 2, {}, set()),
        ("disliked", 1, {}, {"faq/x"}),
        ("oil", 1, {"faq/y": 1}, {"faq/y"}),
    ]


def test_a_settled_question_waits_again_when_undone_or_asked_again(log):
    log.add([asked("wifi"), asked("wifi")])
    log.settle([key_of("Wifi?")], "d1")
    assert not log.waiting()
    assert [(row.decision, row.questions) for row in log.settlements()] == [("d1", 1)]
    log.add([asked("wifi")])
    assert log.waiting()[0].count == 1
    log.unsettle("d1")
    assert log.waiting()[0].count == 3


def test_the_figures_add_up(engine, traffic):
    figures = figures_of(engine, 30)
    assert len(figures.days) == 30
    assert figures.outcomes == {"refuse": 2, "suggest": 1, "answer": 2}
    assert sorted(day.total() for day in figures.days.values() if day) == [1, 4]
    assert figures.pressed == 1
    assert figures.most_asked == [("faq/x", 2), ("faq/y", 1)]
    assert figures.worst_rated == [("faq/y", 1, 0), ("faq/x", 1, 1)]


def test_models_are_judged_by_what_is_known_of_each_question(log, traffic):
    before, after = {"faq/x": ["x"]}, {"faq/x": ["x"], "faq/w": ["WIFI"]}
    probes = {one.text: one for one in probes_of(before, after, [Probe("t", "test", "faq/x")], log)}
    assert set(probes) == {"t", "WIFI", "liked", "disliked", "oil", "old"}
    for text, old, new, shift in [
        ("WIFI", None, "faq/w", "better"),
        ("t", None, "faq/w", "worse"),
        ("liked", "faq/x", "faq/w", "worse"),
        ("liked", "faq/x", "faq/x", None),
        ("disliked", "faq/x", None, "better"),
        ("old", "faq/x", None, "worse"),
        ("old", "faq/x", "faq/w", "different"),
    ]:
        assert shift_of(probes[text], old, new) == shift


def test_old_questions_and_closed_tickets_expire_but_open_ones_do_not(engine, log, traffic):
    stored = Tickets(engine)
    closed, still_open = (stored.open(by, "1", "rest", "a@example.com", []) for by in "ab")
    stored.set_closed(closed, True)
    assert (stored.count(closed=True), stored.newest(False, 0, 5)[0].number) == (1, still_open)
    with engine.begin() as connection:
        long_ago = datetime.utcnow() - timedelta(days=40)
        connection.execute(tickets.update().values(created_at=long_ago))
        connection.execute(tickets.update().filter_by(number=closed).values(closed_at=long_ago))
    assert delete_expired(engine, timedelta(days=30)) == 2
    assert [ticket.number for ticket in stored.all()] == [still_open]
    assert "old" not in [one.text for one in log.waiting()]


def test_erasing_by_contact_takes_that_visitor_and_no_other(engine, log, traffic):
    Tickets(engine).open("a", "1", "rest", "a@example.com, 020 7946 0958", [])
    Tickets(engine).open("b", "1", "rest", "ba@example.com", [])
    assert "Nothing is stored" in CliRunner().invoke(main, ["erase", "--contact", ""]).output
    result = CliRunner().invoke(main, ["erase", "--contact", "020-7946-0958"])
    assert "questions 5, ratings 3, tickets 1" in result.output
    assert [(one.text, one.count) for one in log.waiting()] == [("wifi", 1)]
    assert CliRunner().invoke(main, ["erase", "a"]).exit_code == 1


def test_questions_outlast_an_outage_and_odd_ones_spoil_no_batch(engine, log):
    recorder = Recorder(log)
    long = "word " * 97 + "4111 1111 1111 1111"
    for sender, text in [("a", "nul\0 half\ud800"), ("nul\0", "x"), ("a", "\u200b"), ("a", long)]:
        message = UserMessage(text, sender_id=sender, input_channel="rest\0")
        recorder.note(FinishedTurn(message, [UserUttered(text)], "model", 0, None))
    with engine.begin() as connection:
        connection.execute(sa.text("ALTER TABLE questions RENAME TO away"))
    is_written = asyncio.run(recorder.write())
    with engine.begin() as connection:
        connection.execute(sa.text("ALTER TABLE away RENAME TO questions"))
    assert not is_written and asyncio.run(recorder.write())
    assert {one.text for one in log.waiting()} == {"nul half", "word " * 97 + "<number>"}


def test_the_log_is_on_unless_it_is_plainly_turned_off(monkeypatch):
    assert is_log_on()
    monkeypatch.setenv("FAQDESK_QUESTION_LOG", "Off")
    assert not is_log_on()
    monkeypatch.setenv("FAQDESK_QUESTION_LOG", "0")
    with pytest.raises(OptionError, match="on or off"):
        is_log_on()
