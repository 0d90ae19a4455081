"""Settings that come from the environment."""

import socket

import pytest
from rasa.shared.exceptions import InvalidConfigException

from faqdesk.channels.web.settings import read_web_settings
from faqdesk.channels.web.signing import load_secret
from faqdesk.monitoring.logs import logs_are_json
from faqdesk.monitoring.metrics import listen
from faqdesk_models.errors import OptionError


def test_a_variable_wins_over_credentials_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("FAQDESK_WEB_ALLOWED_ORIGINS", "https://a.example, https://b.example")
    monkeypatch.setenv("FAQDESK_WEB_STARTERS", "Open today, or not?\nPrices?")
    monkeypatch.setenv("FAQDESK_WEB_DEMO", "false")
    monkeypatch.setenv("FAQDESK_WEB_TITLE", "")
    settings = read_web_settings({"title": "Shop", "allowed_origins": ["https://c.example"]})
    assert settings.allowed_origins == ("https://a.example", "https://b.example")
    assert settings.starters == ("Open today, or not?", "Prices?")
    assert (settings.title, settings.demo) == ("Shop", False)


@pytest.mark.parametrize(
    ("name", "advice"), [("RATE_LIMIT", "like 60/minute"), ("RATELIMIT", "mean 'rate_limit'")]
)
def test_a_bad_variable_is_blamed_and_not_the_file(monkeypatch, name, advice):
    monkeypatch.setenv(f"FAQDESK_WEB_{name}", "fast")
    with pytest.raises(InvalidConfigException, match=f"FAQDESK_WEB_.*{advice}"):
        read_web_settings(None)


def test_replicas_may_not_each_make_a_secret(monkeypatch, tmp_path):
    monkeypatch.delenv("FAQDESK_SECRET", raising=False)
    monkeypatch.setenv("FAQDESK_REDIS_URL", "redis://127.0.0.1")
    with pytest.raises(InvalidConfigException, match="the same FAQDESK_SECRET"):
        load_secret(tmp_path)


@pytest.mark.parametrize("address", ["yes", "127.0.0.1:", "0", "70000", "127.0.0.1:{taken}"])
def test_a_bad_metrics_address_says_what_to_write(address):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OptionError, match="9105"):
        listen(address.format(taken=taken.getsockname()[1]))


def test_a_metrics_port_alone_is_on_loopback(monkeypatch):
    bound = []
    monkeypatch.setattr("faqdesk.monitoring.metrics.start_listening", lambda *to: bound.append(to))
    for address in ("9105", ":9105", "[::1]:9105"):
        listen(address)
    assert bound == [(9105, "127.0.0.1"), (9105, "127.0.0.1"), (9105, "::1")]


def test_a_misspelt_log_format_lists_the_choices(monkeypatch):
    monkeypatch.setenv("FAQDESK_LOG_FORMAT", "jsonl")
    with pytest.raises(OptionError, match="text, json"):
        logs_are_json()
