"""Settings that come from the environment."""

import pytest
from rasa.shared.exceptions import InvalidConfigException

from faqdesk.channels.web.settings import read_web_settings
from faqdesk.channels.web.signing import load_secret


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
