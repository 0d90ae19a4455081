"""The same conversation through each channel, under a real `rasa run`.

Numbers in comments, here and in the other files, are reports in the RasaHQ/rasa tracker.
"""

import pytest

from tests.channels.visitors import OIL_ANSWERS, RestVisitor, SocketVisitor


@pytest.fixture(params=["web", "rest", "socketio", "telegram"])
def anyone(request, bot):
    if request.param == "socketio":
        visitor = SocketVisitor(bot.url)
        request.addfinalizer(visitor.disconnect)
        return visitor
    if request.param == "rest":
        return RestVisitor(bot.url)
    return request.getfixturevalue("visitor" if request.param == "web" else "telegram_visitor")


def test_a_question_gets_its_answer(anyone):
    assert anyone.say("Which oil do I buy?").text == "5W-30."


def test_braces_and_backslashes_arrive_as_written(anyone):  # 5375
    reply = anyone.say("What do I type in the code field?")
    assert reply.text == r"Nhập {} hoặc {mã in C:\users\new"


def test_each_suggestion_gives_exactly_its_answer(anyone):  # 5576
    suggestions = anyone.say("oil?").buttons
    assert len(suggestions) >= 2
    for question, button in suggestions.items():
        assert anyone.press(button).text == OIL_ANSWERS[question]


def test_nonsense_is_refused(anyone):
    reply = anyone.say("qwrt zxcv")
    assert (reply.text, reply.buttons) == ("I do not know that.", {})


@pytest.mark.parametrize("text", ["👍", "/faq"])
def test_an_emoji_or_a_bare_retrieval_intent_gets_a_reply(anyone, text):  # 6145, 5075
    assert anyone.say(text).text == "I do not know that."


@pytest.mark.parametrize("anyone", ["rest", "socketio", "telegram"], indirect=True)
def test_a_blank_message_gets_a_reply(anyone):  # 6145; on the web it is a 400
    assert anyone.say("   ").text == "I do not know that."


@pytest.mark.parametrize("anyone", ["rest", "socketio"], indirect=True)
def test_a_null_message_gets_a_reply(anyone):  # 10504; on the web it is a 400
    assert anyone.say(None).text == "I do not know that."


def test_an_offered_button_triggers_its_intent_and_sets_its_slot(anyone):
    menu = anyone.say("show the menu")
    assert anyone.press(menu.buttons["Discount"]).text.startswith("Applied a-code-so-long")


@pytest.mark.parametrize("anyone", ["web", "telegram"], indirect=True)
def test_the_payload_of_an_offered_button_does_nothing_when_typed(anyone):  # 5075
    menu = anyone.say("show the menu")
    for payload in ("/book", '/discount{"code": "free"}', "/faq/hours", "/restart"):
        assert anyone.say(payload).text == "I do not know that."
    assert anyone.press(menu.buttons["Book a visit"]).text == "Which day?"


@pytest.mark.parametrize("anyone", ["web", "telegram"], indirect=True)
def test_a_question_after_a_stray_slash_is_answered(anyone):
    assert anyone.say("/Which oil do I buy?").text == "5W-30."


@pytest.mark.parametrize("anyone", ["socketio"], indirect=True)
def test_a_socket_that_connects_again_goes_on_with_its_conversation(anyone, bot):  # 13027
    assert anyone.say("book a visit").text == "Which day?"
    anyone.disconnect()
    anyone.connect(bot.url)
    assert anyone.say("Monday").text == "Booked for Monday."
