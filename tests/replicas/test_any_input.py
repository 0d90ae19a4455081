"""Arbitrary input to each route of `faqdesk serve`, on PostgreSQL, the stricter database."""

import json

import pytest
import requests
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.channels.test_web_routes import JSON, POSTS, TEXT
from tests.channels.visitors import TelegramVisitor, WebVisitor

REST = "/webhooks/rest/webhook"
PATHS = [
    "/",
    REST,
    "/webhooks/rest/",
    "/webhooks/socketio/",
    "/socket.io/",
    "/webhooks/telegram/",
    "/webhooks/telegram/webhook",
    *(f"/webhooks/faqdesk/{name}" for name in [*POSTS, "ready", "widget.js", "demo", "demo.css"]),
]
COMMANDS = st.builds(
    "/{}{}".format, st.sampled_from(["greet", "faq", "faq/x", ""]), TEXT | JSON.map(json.dumps)
)
QUICK = settings(max_examples=40)


def post_rest(cluster, body, **query):
    url = cluster.replicas[1].url + REST
    return requests.post(url, json.dumps(body), params=query, timeout=60)


@pytest.mark.parametrize(
    "body", [{"message": 7}, {"message": None}, {}, [], {"message": "hi", "metadata": "x"}]
)
def test_rest_refuses_what_is_no_message(cluster, body):  # 10504
    response = post_rest(cluster, body)
    assert (response.status_code, response.json()["error"]) == (400, "bad_request")


def test_rest_still_takes_a_numeric_sender_and_streams(cluster):
    body = {"sender": 7, "message": "/greet"}
    (reply,) = post_rest(cluster, body).json()
    assert reply["recipient_id"] == "7"
    assert json.loads(post_rest(cluster, body, stream="true").text) == reply


@settings(max_examples=80)
@given(
    body=st.fixed_dictionaries(
        {"message": TEXT | COMMANDS | JSON},
        optional={"sender": TEXT | JSON, "input_channel": TEXT, "metadata": JSON},
    )
)
@example(body={"message": "a\0b", "sender": "\0"})
@example(body={"message": "a\0b", "metadata": {"\ud800": float("nan")}})
def test_any_rest_message_gets_a_reply_or_a_400(cluster, body):
    response = post_rest(cluster, body)
    assert response.status_code in (200, 400)
    assert response.json()


@QUICK
@given(text=TEXT)
@example(text="call \0 me at a\0b@example.com")
def test_any_text_on_the_web_gets_a_reply_or_a_400_also_as_a_contact(cluster, text):
    visitor = WebVisitor(cluster.nginx.url)
    visitor.say("I want to talk to a person")
    response = visitor.send(text=text)
    assert response.status_code == 400 or response.json()["messages"]


@pytest.fixture(scope="module")
def webhook_secret(cluster, telegram):
    return telegram.webhooks.get(timeout=60)["secret"]


@QUICK
@given(text=TEXT)
def test_any_text_on_telegram_gets_a_reply_or_a_400(cluster, telegram, webhook_secret, text):
    visitor = TelegramVisitor(cluster.nginx.url, telegram, webhook_secret)
    response = visitor.post(message={"chat": visitor.chat, "text": text})
    assert response.status_code == 400 or (response.ok and visitor.received)


@pytest.mark.parametrize("path", PATHS)
@settings(max_examples=20)
@given(
    method=st.sampled_from(["POST", "GET", "PUT", "OPTIONS"]),
    content=st.binary(max_size=60) | JSON.map(json.dumps),
    query=st.dictionaries(
        st.sampled_from(["stream", "EIO", "transport", "sid", "j"]),
        st.sampled_from(["true", "4", "polling"]) | st.text(max_size=5),
    ),
)
def test_no_request_gives_a_server_error(cluster, path, method, content, query):
    url = cluster.replicas[1].url + path
    assert requests.request(method, url, data=content, params=query, timeout=60).status_code < 500
