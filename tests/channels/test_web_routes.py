"""The web channel over HTTP, under a real `rasa run`."""

import gzip
import json
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.channels.visitors import WebVisitor


def outcome(response):
    return response.status_code, response.json().get("error")


def test_an_answer_stays_one_message(visitor):
    (message,) = visitor.messages(text="When are you open?")
    assert message["text"] == "We open at **nine**.\n\nWe close at five."
    assert message["faq"] == "faq/hours"


@pytest.mark.parametrize(
    "typed",
    ["/restart", "/faq", "/", '/menu{"code": "x"}', " \u200b/ /session_start", "\x00/back"],
)
def test_a_typed_command_is_only_text(bot, visitor, typed):  # 5075
    assert visitor.say(typed).text
    events = bot.events(visitor)
    (said,) = [event for event in events if event["event"] == "user"]
    assert not said["text"].startswith("/")
    assert said["parse_data"]["intent"]["name"] == "nlu_fallback"
    assert [event for event in events if event["event"] == "slot" and event["value"]] == []


def test_a_token_cannot_be_made_up_or_altered(bot, visitor):
    other = WebVisitor(bot.url)
    spliced = other.token.rpartition(".")[0] + "." + visitor.token.rpartition(".")[2]
    for token in ("default", "", "é.é", spliced):
        assert outcome(visitor.post("message", token=token, text="hi")) == (401, "bad_token")


def test_a_button_works_only_in_the_conversation_that_was_offered_it(bot, visitor):
    button = visitor.say("show the menu").buttons["Discount"]
    assert outcome(WebVisitor(bot.url).send(button=button)) == (400, "not_offered")
    for made_up in ("/discount", visitor.token):
        assert outcome(visitor.send(button=made_up)) == (400, "not_offered")


def test_fifty_visitors_at_once_each_get_their_own_answer(bot):  # 7979
    def book(number):
        visitor = WebVisitor(bot.url)
        visitor.say("book a visit")
        return visitor.say(f"day {number}").text

    with ThreadPoolExecutor(50) as pool:
        assert list(pool.map(book, range(50))) == [f"Booked for day {n}." for n in range(50)]


def test_a_rating_is_stored_and_leaves_a_form_running(bot, visitor):
    (answer,) = visitor.messages(text="When are you open?")
    assert visitor.say("book a visit").text == "Which day?"
    rating = {"token": visitor.token, "answer": answer["answer"], "rating": "down"}
    assert visitor.post("feedback", **rating).status_code == 200
    assert visitor.say("Monday").text == "Booked for Monday."
    assert bot.ratings(visitor) == [("down", "faq/hours")]


def test_an_answer_can_be_rated_only_by_the_visitor_who_got_it(bot, visitor):
    (answer,) = visitor.messages(text="When are you open?")
    other = WebVisitor(bot.url)
    response = other.post("feedback", token=other.token, answer=answer["answer"], rating="up")
    assert outcome(response) == (400, "not_offered")


def test_a_rating_is_kept_without_bringing_back_an_erased_conversation(bot, visitor):
    (answer,) = visitor.messages(text="When are you open?")
    bot.sql("DELETE FROM events WHERE sender_id = ?", bot.sender_id(visitor))
    response = visitor.post("feedback", token=visitor.token, answer=answer["answer"], rating="up")
    assert response.status_code == 200
    assert bot.ratings(visitor) == [("up", "faq/hours")]
    assert bot.events(visitor) == []


def test_typeahead_needs_no_diacritics(visitor):
    questions = visitor.post("typeahead", text="doi mat kh").json()["questions"]
    assert questions == ["Đổi mật khẩu thế nào?"]


def test_a_failed_action_is_an_error_even_after_the_bot_has_spoken(visitor, actions):
    actions.status = 500
    assert outcome(visitor.send(text="track my order")) == (503, "bot_failed")
    actions.status = 200
    assert visitor.say("track my order").text.endswith("It is on its way.")


def test_a_silent_turn_is_an_error(visitor):
    assert outcome(visitor.send(text="never mind")) == (503, "bot_failed")


def test_a_failed_save_is_an_error_for_that_visitor_alone(bot, visitor):
    (answer,) = visitor.messages(text="When are you open?")
    for table, column in [("events", "sender_id"), ("ratings", "conversation")]:
        bot.sql(
            f"CREATE TRIGGER full_{table} BEFORE INSERT ON {table} WHEN NEW.{column} = "
            f"'{bot.sender_id(visitor)}' BEGIN SELECT RAISE(FAIL, 'disk full'); END"
        )
    assert outcome(visitor.send(text="When are you open?")) == (503, "bot_failed")
    rating = visitor.post("feedback", token=visitor.token, answer=answer["answer"], rating="up")
    assert outcome(rating) == (503, "bot_failed")
    assert WebVisitor(bot.url).say("Which oil do I buy?").text == "5W-30."


def test_a_turn_outlives_its_connection_and_a_retry_does_not_repeat_it(visitor, actions):
    message = {"token": visitor.token, "text": "track my order", "id": "sent-twice"}
    actions.may_answer.clear()
    with pytest.raises(requests.ReadTimeout):
        requests.post(f"{visitor.base}/message", json.dumps(message), timeout=(60, 0.5))
    actions.may_answer.set()
    replies = visitor.post("message", **message, retry=True).json()["messages"]
    assert [reply["text"] for reply in replies] == ["Pick one.", "It is on its way."]
    assert actions.calls == 1


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": None},
        {"text": "   "},
        {"text": 7},
        {"text": "\ud83d"},
        {"text": "hi", "button": "x"},
        {"text": "hi", "id": "?"},
    ],
)
def test_a_malformed_message_is_a_400(visitor, body):  # 6145, 10504
    assert outcome(visitor.send(**body)) == (400, "bad_request")


@pytest.mark.parametrize(
    "content", [b"", b"null", b"[]", b"{", b"\xff\xfe\xfd", b"[" * 9000], ids=range(6)
)
def test_a_body_that_is_no_json_object_is_a_400(visitor, content):
    assert outcome(visitor.post("message", data=content)) == (400, "bad_request")


def test_the_length_limit_counts_characters(visitor):
    assert visitor.send(text="👍" * 1000).status_code == 200
    assert outcome(visitor.send(text="a" * 1001)) == (413, "message_too_long")


@pytest.mark.parametrize("route", ["conversation", "message", "feedback", "typeahead"])
def test_a_large_body_is_a_413_with_or_without_a_length(visitor, route):
    for content in (b" " * 16_001, b" " * 1_000_000, iter([b" " * 9000] * 2)):
        assert outcome(visitor.post(route, data=content)) == (413, "body_too_large")


def test_the_rate_counts_each_visitor_behind_the_proxy(bot, visitor):
    # What the visitor puts in the header comes before the address that the proxy adds.
    responses = [
        visitor.post("message", {"X-Forwarded-For": f"192.0.2.{n % 250}, {visitor.address}"})
        for n in range(bot.rate + 1)
    ]
    assert [response.status_code for response in responses] == [400] * bot.rate + [429]
    assert int(responses[-1].headers["Retry-After"]) > 0
    assert WebVisitor(bot.url).send(text="Which oil do I buy?").status_code == 200


def test_only_listed_origins_and_the_bot_itself_are_served(bot, visitor, site):  # 4997
    for origin in (site.url, bot.url):
        response = visitor.post("conversation", {"Origin": origin})
        assert response.status_code == 200
        assert response.headers["Access-Control-Allow-Origin"] == origin
    for origin in ("https://shop.example", site.url.replace("http", "https"), "null"):
        for route in ("conversation", "message", "feedback", "typeahead"):
            assert outcome(visitor.post(route, {"Origin": origin})) == (403, "origin_not_allowed")


def test_the_script_is_small_and_is_not_sent_twice(visitor):
    first = requests.get(f"{visitor.base}/widget.js", stream=True, timeout=60)
    sent = first.raw.read()
    assert len(sent) <= 15_000
    assert b"attachShadow" in gzip.decompress(sent)
    again = requests.get(first.url, headers={"If-None-Match": first.headers["ETag"]}, timeout=60)
    assert again.status_code == 304


def test_the_secret_is_private(bot):
    assert stat.S_IMODE((bot.project / ".faqdesk" / "web-secret").stat().st_mode) == 0o600


TEXT = st.text(st.characters(), max_size=60)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
FIELDS = st.sampled_from(["token", "text", "button", "id", "retry", "answer", "rating"])
HEADERS = st.dictionaries(
    st.sampled_from(["Origin", "X-Forwarded-For", "If-None-Match", "Accept-Encoding"]),
    st.text(st.characters(min_codepoint=0x21, max_codepoint=0xFF, exclude_categories=["C", "Z"])),
    max_size=2,
)
POSTS = ["conversation", "message", "feedback", "typeahead"]
QUICK = settings(max_examples=50)


@pytest.mark.parametrize("route", POSTS)
@QUICK
@given(content=st.binary(max_size=60) | JSON.map(json.dumps))
def test_no_body_gives_a_server_error(bot, route, content):
    response = WebVisitor(bot.url).post(route, data=content)
    assert response.status_code in (200, 400)
    assert response.json()


@pytest.mark.parametrize("route", POSTS)
@QUICK
@given(changes=st.dictionaries(FIELDS, TEXT | JSON, min_size=1, max_size=2))
def test_no_change_to_a_valid_body_gives_a_server_error(bot, rated, route, changes):
    response = WebVisitor(bot.url).post(route, data=json.dumps(rated | changes))
    assert response.status_code in (200, 400, 401)
    assert response.json()


@pytest.fixture(scope="module")
def rated(bot):
    """A body that every POST route accepts."""
    visitor = WebVisitor(bot.url)
    (answer,) = visitor.messages(text="When are you open?")
    body = {"token": visitor.token, "text": "hi", "answer": answer["answer"], "rating": "up"}
    assert all(visitor.post(route, **body).ok for route in POSTS)
    return body


@settings(max_examples=150)
@given(
    route=st.sampled_from([*POSTS, "ready", "widget.js", "demo", "demo.css"]),
    method=st.sampled_from(["GET", "POST", "PUT", "HEAD", "OPTIONS"]),
    headers=HEADERS,
    query=st.text(max_size=10),
)
def test_no_method_header_or_query_gives_a_server_error(bot, route, method, headers, query):
    url = f"{bot.url}/webhooks/faqdesk/{route}"
    response = requests.request(method, url, headers=headers, params={"q": query}, timeout=60)
    assert response.status_code < 500


@QUICK
@given(text=TEXT, slash=st.sampled_from(["", "/"]))
def test_any_text_gets_a_reply_or_a_400(bot, text, slash):
    response = WebVisitor(bot.url).send(text=slash + text)
    assert response.status_code == 400 or response.json()["messages"]
