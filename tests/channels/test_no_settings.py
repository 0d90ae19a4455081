"""A project as `faqdesk init` leaves it, served with no model and with `--cors "*"`."""

import pytest
import requests

from tests.channels.visitors import WebVisitor


def test_the_bot_is_not_ready_until_a_model_loads(empty_server, model):
    visitor = WebVisitor(empty_server.url)

    def get(route):
        return requests.get(f"{visitor.base}/{route}", timeout=60)

    assert get("ready").status_code == 503
    assert visitor.send(text="Which oil do I buy?").json()["error"] == "not_ready"
    assert "When are you open?" not in get("widget.js").text

    load = requests.put(f"{empty_server.url}/model", json={"model_file": str(model)}, timeout=300)
    assert load.status_code == 204
    assert get("ready").status_code == 200
    assert visitor.say("Which oil do I buy?").text == "5W-30."
    assert "When are you open?" in get("widget.js").text


@pytest.mark.parametrize(("origin", "status"), [(None, 200), ("https://shop.example", 403)])
def test_only_the_bots_own_origin_is_served(empty_server, origin, status):
    origin = origin or empty_server.url
    response = WebVisitor(empty_server.url).post("conversation", {"Origin": origin})
    assert response.status_code == status
    assert response.raw.headers.getlist("Access-Control-Allow-Origin") == [origin]


@pytest.mark.parametrize(
    "path", ["webhooks/rest/webhook", "socket.io/", "webhooks/telegram/webhook"]
)
def test_no_other_channel_is_open(empty_server, path):
    assert requests.post(f"{empty_server.url}/{path}", json={}, timeout=60).status_code == 404


def test_the_default_rate_is_not_dodged_by_naming_another_address(empty_server):
    visitor = WebVisitor(empty_server.url)
    # Twice the limit, since the minute may turn once on the way.
    statuses = (
        visitor.post("feedback", {"X-Forwarded-For": f"192.0.2.{n}"}).status_code
        for n in range(121)
    )
    assert 429 in statuses
