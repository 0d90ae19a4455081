"""Contacts, the database, the webhook's retries and the CSV."""

import csv
import io
import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_actions.database import VERSION_TABLE, open_database
from faqdesk_actions.database_url import database_path
from faqdesk_actions.hand_off.contacts import find_contact
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_actions.hand_off.webhook import deliver_due
from faqdesk_actions.spreadsheet import as_csv
from faqdesk_actions.tables import metadata
from tests.actions.helpers import Webhook, printed_tickets
from tests.support import rasa


@pytest.fixture
def tickets(tmp_path):
    return Tickets(open_database(tmp_path))


def open_ticket(tickets, message_id="1", text="hello"):
    return tickets.open(
        "chat", message_id, "rest", "a@example.com", [{"from": "bot", "text": text}]
    )


@pytest.mark.parametrize(
    ("text", "contact"),
    [
        ("It's o'neil+faq@mail.example.com.", "o'neil+faq@mail.example.com"),
        ("<12345678@example.com>", "12345678@example.com"),
        ("我的邮箱是ａ＠example.com谢谢", "a@example.com"),
        ("a@example.com이에요", "a@example.com"),
        ("010-0000-0000이에요", "010-0000-0000"),
        ("+7 (700) 000-00-00, кешке", "+7 (700) 000-00-00"),
        ("(028) 0000.0000 or a@example.com", "a@example.com, (028) 0000.0000"),
        ("a@example", ""),
        ("since 2024-01-15, order #12345678 or AB12345678", ""),
        ("4111 1111 1111 1111", ""),
    ],
)
def test_contacts(text, contact):
    assert find_contact(text) == contact


def test_the_migrations_make_the_declared_tables_in_a_private_file(tmp_path):
    with open_database(tmp_path).connect() as connection:
        ours = {"include_name": lambda name, *_: name not in (VERSION_TABLE, "sqlite_sequence")}
        context = MigrationContext.configure(connection, opts=ours)
        assert compare_metadata(context, metadata) == []
    assert database_path(tmp_path).stat().st_mode & 0o077 == 0


def test_a_message_sent_twice_opens_one_ticket(tickets):
    assert [open_ticket(tickets, message_id) for message_id in "aab"] == [1, 1, 2]


def test_a_claimed_ticket_comes_back_only_when_its_lease_ends(tickets):
    open_ticket(tickets)
    assert tickets.claim_due(timedelta(0))
    assert tickets.claim_due(timedelta(hours=1))
    assert tickets.claim_due(timedelta(0)) is None


@pytest.mark.parametrize("status", [302, 404, 500, None])
def test_a_ticket_is_posted_until_the_webhook_takes_it(tickets, status):
    open_ticket(tickets)
    with Webhook() as failing:
        failing.status = status
        if status:
            deliver_due(tickets, failing.url)
    if not status:
        deliver_due(tickets, failing.url)  # It is closed by now.
    (ticket,) = tickets.all()
    assert (ticket.attempts, ticket.delivered_at) == (1, None)

    tickets.postpone(ticket, timedelta(0))
    with Webhook() as webhook:
        deliver_due(tickets, webhook.url)
        deliver_due(tickets, webhook.url)
    assert [post["id"] for _, post in webhook.posts] == [ticket.id]
    assert tickets.all()[0].delivered_at


def test_the_command_prints_any_text(tmp_path, tickets):
    open_ticket(tickets, text='Huế, "x"\n=1+1;=2 \ud83d')
    assert printed_tickets(tmp_path)[0]["transcript"] == 'bot: Huế, "x" =1+1;\'=2 ?'


def test_the_command_says_why_it_cannot_print(tmp_path):
    def failure():
        result = rasa.run("faqdesk", "tickets", cwd=tmp_path, check=False)
        assert result.returncode == 1
        return result.stdout

    assert failure().startswith("Error: There is no config.yml here.")
    open_database(tmp_path).dispose()
    with closing(sqlite3.connect(database_path(tmp_path))) as database, database:
        database.execute(f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    assert "comes from a later faqdesk" in failure()
    database_path(tmp_path).write_text("damaged" * 100)
    assert "restore it from a backup" in failure()


@given(st.text('=+-@;,"\t\r\n 1a'), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(text, separator):
    printed = as_csv([["x", text]]).decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(printed, newline=""), delimiter=separator))
    assert not [cell for row in rows for cell in row if re.match(r" *[=+\-@]", cell)]
    if separator == ",":
        assert rows[0][1].replace("'", "") == text
