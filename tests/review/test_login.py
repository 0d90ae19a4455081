import time
from types import SimpleNamespace

import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st
from sanic.compat import Header

from faqdesk.review.login import SESSION_SECONDS, Door, Session, review_password
from faqdesk.review.routes import PAGES, _Site
from faqdesk_models.errors import OptionError
from tests.review.owner import PASSWORD, Owner, text_of, values

ROUTES = [(method, name) for name, methods in PAGES.items() for method in methods]
NEW_FAQ = {"question": "Is there wifi?", "answer": "Yes."}


def test_no_page_is_shown_and_no_form_is_taken_without_the_login(bot):
    stranger = Owner(bot.url)
    for method, name in ROUTES:
        if method == "GET":
            assert stranger.get(name).url == f"{stranger.base}login"
        else:
            assert stranger.post(name, **NEW_FAQ).status_code == 403
    assert not bot.changes.exists()


def test_a_form_needs_the_token_of_its_own_session(bot, owner):
    for token in ("", Owner(bot.url).token, "é"):
        for name in [name for method, name in ROUTES if method == "POST"] + ["logout"]:
            assert owner.post(name, token=token, **NEW_FAQ).status_code == 403
    assert not bot.changes.exists()
    assert Owner(bot.url).post("login", token="", password=PASSWORD).status_code == 403
    assert owner.post("logout").url.endswith("login")
    assert owner.get().url.endswith("login")


def test_attempts_are_limited_for_each_address(server):
    guesser = Owner(server.url)
    statuses = [guesser.sign_in(f"guess {number}").status_code for number in range(6)]
    assert statuses == [403] * 5 + [429]
    assert "Too many attempts" in text_of(guesser.sign_in())
    assert Owner(server.url).sign_in().ok


def test_the_cookie_and_the_pages_are_kept_from_other_sites(server):
    headers = {"X-Forwarded-Proto": "https", "Origin": "https://other.example"}
    reply = requests.get(f"{server.url}/review/login", headers=headers, timeout=60)
    assert reply.headers["Set-Cookie"].endswith("HttpOnly; SameSite=Lax; Secure")
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]
    assert not [name for name in reply.headers if name.lower().startswith("access-control")]


def test_a_session_holds_on_any_replica_until_it_is_old_or_the_password_changes(monkeypatch):
    session, secret = Session(is_owner=True), "s" * 32
    cookie = Door(PASSWORD, secret, ()).cookie(SimpleNamespace(headers={}), session)
    request = SimpleNamespace(headers=Header(cookie=f'odd={{"a b"; {cookie.partition(";")[0]}'))
    assert Door(PASSWORD, secret, ()).session_of(request) == session
    assert Door("another password", secret, ()).session_of(request) is None
    later = time.time() + SESSION_SECONDS + 5
    monkeypatch.setattr(time, "time", lambda: later)
    assert Door(PASSWORD, secret, ()).session_of(request) is None


def test_there_is_no_default_password_and_no_short_one(monkeypatch, tmp_path):
    monkeypatch.delenv("FAQDESK_REVIEW_PASSWORD", raising=False)
    site = _Site(SimpleNamespace(project=tmp_path, database=None))
    reply = site._admit(SimpleNamespace(path="/review/", method="GET"), b"")
    assert reply.status == 403 and b"Set FAQDESK_REVIEW_PASSWORD" in reply.body
    monkeypatch.setenv("FAQDESK_REVIEW_PASSWORD", "admin")
    with pytest.raises(OptionError, match="at least 12"):
        review_password()


_NAMES = (
    "question others answer topic id version settles to other rest shown place page done undone "
    "decision back search ask days number closed just_closed conflict run password"
)
_VALUES = st.one_of(
    st.text(max_size=30),
    st.sampled_from(["\0", "1", "-1", "9" * 30, "9" * 9, "²", "/faq", "{x", "<b>", "x" * 3000]),
    st.sampled_from(["oil_level", "out_of_scope", "Install new maps", "0123456789abcdef"]),
)
# Training has its own test.
_ACTIONS = "new refuse dismiss other delete insist move drop close go_live discard"


@pytest.mark.parametrize(("method", "name"), [*ROUTES, ("GET", "login"), ("POST", "login")])
def test_no_fields_give_a_500(bot, owner, method, name):
    client = Owner(bot.url) if name == "login" else owner
    bot.ask("Do you sell ice cream?")
    real = {"version": values(owner.get("faq", id="oil_level"), "version")[0], "id": "oil_level"}
    fields = st.fixed_dictionaries(
        {"action": st.sampled_from(["", *_ACTIONS.split()])},
        optional=dict.fromkeys(_NAMES.split(), _VALUES),
    )

    @settings(max_examples=25 if method == "POST" else 10)
    @given(fields, st.sampled_from([{}, real]), st.binary(max_size=20))
    def send(chosen, known, junk):
        if method == "GET":
            reply = client.get(name, **chosen | known)
        else:
            form = {"token": client.token} | chosen | known
            body = requests.Request("POST", client.base, data=form).prepare().body.encode()
            reply = client.browser.post(client.base + name, body + b"&" + junk, timeout=120)
        assert reply.status_code < 500, bot.server.log[-3000:]

    send()
    assert "files are mended" not in text_of(owner.get("history"))


def test_a_huge_form_is_refused(owner):
    assert owner.post("faq", answer="x" * 1_100_000).status_code == 413
