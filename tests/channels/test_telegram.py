"""What is particular to Telegram, against a stand-in for its API."""

import pytest
import requests
from hypothesis import given, settings
from hypothesis import strategies as st

from faqdesk.channels.telegram.formatting import telegram_messages
from tests.channels.stand_ins import utf16_length
from tests.channels.visitors import TelegramVisitor


def test_the_webhook_is_set_although_telegram_was_down_at_the_start(webhook):
    assert webhook["url"] == "https://bot.example/webhooks/telegram/webhook"


@pytest.mark.parametrize("secret", ["", "wrong", "é"])
def test_an_update_without_the_secret_is_refused(bot, telegram, webhook, secret):
    stranger = TelegramVisitor(bot.url, telegram, secret)
    assert stranger.post(message={"chat": stranger.chat, "text": "hi"}).status_code == 403
    assert stranger.received == []


def test_markdown_arrives_as_one_formatted_message(telegram_visitor):
    telegram_visitor.say("When are you open?")
    (message,) = telegram_visitor.received
    assert message["text"] == "We open at nine.\n\nWe close at five."
    assert message["entities"] == [{"type": "bold", "offset": 11, "length": 4}]


def test_suggestions_stand_one_to_a_row_and_a_press_is_acknowledged(telegram_visitor, telegram):
    buttons = telegram_visitor.say("oil?").buttons
    assert [len(row) for row in telegram_visitor.received[0]["rows"]] == [1] * len(buttons)
    telegram_visitor.press(next(iter(buttons.values())))
    assert f"press-{telegram_visitor.chat['id']}" in telegram.answered_presses


@pytest.mark.parametrize("command", ["/start", "/help@shop_bot"])
def test_start_and_help_greet(telegram_visitor, command):
    assert telegram_visitor.say(command).text == "Hello! What would you like to know?"


@pytest.mark.parametrize("data", ["/book", '/discount{"code": "free"}'])
def test_a_press_on_a_button_that_was_not_offered_is_refused(telegram_visitor, data):
    assert telegram_visitor.press(data).text == "I do not know that."


def test_the_visitor_is_told_of_a_failed_action(telegram_visitor, actions):
    actions.status = 500
    assert telegram_visitor.say("track my order").text.endswith("Sorry, something went wrong.")


def test_a_reply_that_cannot_be_sent_asks_for_the_update_again(telegram_visitor, telegram):
    message = {"chat": telegram_visitor.chat, "text": "Which oil do I buy?"}
    telegram.outages = 1
    assert telegram_visitor.post(message=message).status_code == 503
    assert telegram_visitor.post(message=message).status_code == 200
    assert [message["text"] for message in telegram_visitor.received] == ["5W-30."]


def test_a_photo_gets_the_answer_to_its_caption_or_a_request_for_text(telegram_visitor):
    photo = {"chat": telegram_visitor.chat, "photo": [{"file_id": "x"}]}
    telegram_visitor.post(message=photo | {"caption": "Which oil do I buy?"})
    telegram_visitor.post(message=photo)
    assert [message["text"] for message in telegram_visitor.received] == [
        "5W-30.",
        "I can only read text. Please type your question.",
    ]


def test_updates_that_are_not_for_the_bot_are_accepted_in_silence(telegram_visitor):
    sticker = {"chat": telegram_visitor.chat | {"type": "group"}, "sticker": {"file_id": "x"}}
    for update in ({"message": sticker}, {"my_chat_member": {}}, {"callback_query": {"id": "1"}}):
        assert telegram_visitor.post(**update).status_code == 200
    assert telegram_visitor.received == []


UPDATES = st.recursive(
    st.none() | st.integers() | st.text(max_size=10) | st.just({"chat": {"id": 0}, "text": "hi"}),
    lambda inner: st.dictionaries(
        st.sampled_from(["message", "callback_query", "chat", "id", "text", "data"]), inner
    ),
    max_leaves=6,
)


@settings(max_examples=40)
@given(update=UPDATES)
def test_no_update_gives_a_server_error(bot, telegram, webhook, update):
    visitor = TelegramVisitor(bot.url, telegram, webhook["secret"])
    response = requests.post(visitor.url, json=update, headers=visitor.headers, timeout=60)
    assert response.status_code in (200, 400)


@given(text=st.text("ab 👍\n*`[]()#>-|", max_size=40), repeats=st.sampled_from([1, 400]))
@settings(max_examples=60)
def test_any_answer_fits_telegrams_limits(text, repeats):
    for part, entities in telegram_messages(f"{text}\n" * repeats):
        assert part == part.strip() != ""
        assert utf16_length(part) <= 4096
        for entity in entities:
            assert 0 <= entity["offset"] < entity["offset"] + entity["length"] <= utf16_length(part)


def test_ranges_count_utf16_units():
    assert telegram_messages("👍 [go](https://example.com)") == [
        ("👍 go", [{"type": "text_link", "url": "https://example.com", "offset": 3, "length": 2}])
    ]


def test_lists_tables_and_addresses_read_well_as_text():
    source = "3. a\n   - b\n4. c\n\n| x | y |\n|-|-|\n| 1 | 2 |\n\n[Write](mailto:me@example.com)"
    ((text, _),) = telegram_messages(source)
    assert text == "3. a\n  • b\n4. c\n\nx | y\n1 | 2\n\nWrite (me@example.com)"


@pytest.mark.parametrize("word", ["word ", "👍"])
def test_a_long_answer_is_cut_without_loss_and_keeps_its_style(word):
    source = "a" + word * 3000 + "z"
    messages = telegram_messages(f"**{source}**")
    assert (" " if " " in word else "").join(text for text, _ in messages) == source
    for text, entities in messages:
        assert utf16_length(text) <= 4096
        assert entities == [{"type": "bold", "offset": 0, "length": utf16_length(text)}]
