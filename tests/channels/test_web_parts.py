"""The web channel's parts that need no server."""

import asyncio
import gc
import json
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rasa.shared.exceptions import InvalidConfigException

from faqdesk.channels import markdown
from faqdesk.channels.options import read_options
from faqdesk.channels.typed import read_typed
from faqdesk.channels.web.guard import Guard
from faqdesk.channels.web.origins import is_listed
from faqdesk.channels.web.rate import RateLimiter
from faqdesk.channels.web.rejection import Rejection
from faqdesk.channels.web.replies import WebOutput
from faqdesk.channels.web.settings import WebSettings
from faqdesk.channels.web.signing import Signer, load_secret
from faqdesk.channels.web.site import Site, text_color_on
from faqdesk.channels.web.typeahead import Typeahead
from faqdesk.channels.words import WORDS


def settings_from(**block):
    return read_options(WebSettings, block, "WebChannel")


@pytest.mark.parametrize(
    ("block", "advice"),
    [
        ({"colour": "#fff"}, "Did you mean 'color'"),
        ({"color": None}, "with the quotes"),
        ({"allowed_origins": ["shop.example"]}, "like https://www.example.com"),
        ({"allowed_origins": ["https://shop.example/help"]}, "is not an origin"),
        ({"trusted_proxies": ["nginx"]}, "trusted_proxies"),
        ({"rate_limit": "fast"}, "like 60/minute"),
    ],
)
def test_a_bad_setting_says_what_to_write(block, advice):
    with pytest.raises(InvalidConfigException, match=advice):
        settings_from(**block)


@pytest.mark.parametrize(
    ("origin", "listed"),
    [
        ("https://shop.example", True),
        ("http://shop.example", False),
        ("https://shop.example:8443", False),
        ("https://shop.example.test", False),
        ("https://help.brand.example", True),
        ("https://otherbrand.example", False),
    ],
)
def test_origins_match_whole(origin, listed):
    settings = settings_from(allowed_origins="https://Shop.example:443/, https://*.brand.example")
    assert is_listed(origin, settings.allowed_origins) == listed


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "visitor"),
    [
        ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("::ffff:10.0.0.1", "192.0.2.1:4000", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_only_trusted_proxies_may_name_the_visitor(peer, forwarded_for, visitor):
    assert RateLimiter("1/hour", ["10.0.0.0/8"]).visitor(peer, forwarded_for) == visitor


def test_one_ipv6_network_is_one_visitor():
    limiter = RateLimiter("1/hour", [])
    limiter.count(limiter.visitor("2001:db8::1", ""), "message")
    limiter.count(limiter.visitor("2001:db8:1::1", ""), "message")
    gc.collect()  # The counts must outlive it.
    with pytest.raises(Rejection):
        limiter.count(limiter.visitor("2001:db8::2", ""), "message")


@given(st.text(st.sampled_from("/ \n\x00\x1f\x85\u200b\u3000a{") | st.characters()))
def test_rasa_never_sees_typed_text_as_a_command(typed):
    text, _ = read_typed(typed)
    assert not text.strip().startswith("/")


def test_the_secret_is_made_once_and_the_environment_wins(tmp_path, monkeypatch):
    monkeypatch.delenv("FAQDESK_SECRET", raising=False)
    assert load_secret(tmp_path) == load_secret(tmp_path)
    assert (tmp_path / ".faqdesk" / ".gitignore").read_text() == "*\n"
    monkeypatch.setenv("FAQDESK_SECRET", "s" * 32)
    assert load_secret(tmp_path) == "s" * 32
    monkeypatch.setenv("FAQDESK_SECRET", "short")
    with pytest.raises(InvalidConfigException, match="at least 32"):
        load_secret(tmp_path)


def test_a_route_that_never_ends_gives_a_504():
    class NoBody:
        async def __aiter__(self):
            yield b""

    async def stuck(request, content):
        await asyncio.Event().wait()

    headers = SimpleNamespace(get=lambda name, default=None: default, getall=lambda *_: ())
    request = SimpleNamespace(stream=NoBody(), headers=headers, ip="::1", ctx=SimpleNamespace())
    reply = asyncio.run(Guard(settings_from(timeout=0.01)).protect(stuck)(request))
    assert (reply.status, json.loads(reply.body)["error"]) == (504, "timeout")


@pytest.mark.parametrize(
    "source",
    [
        "[a](javascript:alert(1))",
        "[a](JaVaScRiPt&#58;alert(1))",
        "![a](data:image/svg+xml,x)",
        "<vbscript:x>",
        '<a href="x" onclick="x">a</a>',
        "Run setup.py",
    ],
)
def test_these_stay_text(source):
    (paragraph,) = markdown.parse(source)
    assert all(isinstance(child, str) for child in paragraph["children"])


@pytest.mark.parametrize(
    "source",
    [
        r"\\files\teams",
        r"C:\Users\%USERNAME%\.cache",
        "2027. 3. 5. 접수",
        "5. 3. 2027",
        "007. Bond",
    ],
)
def test_paths_dates_and_codes_are_not_taken_for_markdown(source):
    (paragraph,) = markdown.parse(source)
    assert (paragraph["tag"], paragraph["children"]) == ("p", [source])


@pytest.mark.parametrize(
    ("source", "numbers"),
    [("1. Januar\n25. Dezember", ["1", "25"]), ("1. Pour\n1. 2.5 litres", ["1", "2"])],
)
def test_a_list_keeps_its_numbers(source, numbers):
    (listed,) = markdown.parse(source)
    assert [item["attrs"]["value"] for item in listed["children"]] == numbers


def test_a_bare_address_is_a_link_and_a_line_break_is_kept():
    (paragraph,) = markdown.parse("https://example.com/a_b\nnext")
    link, line_break, _ = paragraph["children"]
    assert (link["attrs"], line_break["tag"]) == ({"href": "https://example.com/a_b"}, "br")


def test_every_part_of_a_rasa_response_is_shown():
    output = WebOutput(Signer("s" * 32), "message-1")
    response = {
        "image": "https://example.com/a.png",
        "attachment": "javascript:x",
        "buttons": [{"title": "Site", "url": "https://example.com"}],
        "quick_replies": [{"title": "Yes", "payload": "/affirm"}],
        "custom": {"open": "map"},
        "elements": [{"title": "Card", "subtitle": "text"}],
    }
    asyncio.run(output.send_response("someone", response))
    message, card = output.messages
    assert [part["children"][0]["tag"] for part in message["content"]] == ["img", "a"]
    assert [button["title"] for button in message["buttons"]] == ["Yes"]
    assert (message["custom"], card["text"]) == ({"open": "map"}, "Card : text")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("OIL chec", ["How do I check the oil?"]),
        ("il", []),
        ("??", []),
        ("mo the", ["Mỡ thể?", "Mở thẻ ở đâu?"]),
        ("mở thẻ", ["Mở thẻ ở đâu?", "Mỡ thể?"]),
        ("엔진 오이", ["엔진 오일은 언제 교환하나요?"]),
        ("退款", ["如何申请退款？"]),
        ("мұраж", ["Мұражай қайда?"]),
    ],
)
def test_typeahead(typed, found):
    questions = [
        "How do I check the oil?",
        "Mở thẻ ở đâu?",
        "Mỡ thể?",
        "엔진 오일은 언제 교환하나요?",
        "如何申请退款？",
        "Мұражай қайда?",
    ]
    assert Typeahead(questions).matches(typed) == found


@pytest.mark.parametrize(
    ("language", "word"),
    [("vi", "Gửi"), ("ko", "보내기"), ("kk", "Жіберу"), ("zh-CN", "发送"), ("de", "Send")],
)
def test_the_widget_speaks_the_bots_language(language, word):
    words = Site(WebSettings(), language, []).words
    assert words["send"] == word
    assert words.keys() == WORDS["en"].keys()


def test_text_is_readable_on_any_color():
    assert text_color_on(settings_from(color="#fd0").color) == "#000000"
    assert text_color_on("#767676") == "#ffffff"
    assert text_color_on("#777777") == "#000000"
