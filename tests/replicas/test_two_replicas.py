"""Two `faqdesk serve` behind nginx, on PostgreSQL and Redis. benchmarks/load has more faults."""

import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from faqdesk.channels.web.signing import Signer
from tests.actions.helpers import eventually
from tests.channels.visitors import WebVisitor
from tests.replicas.cluster import SECRET
from tests.replicas.conftest import PASSWORD, RATE
from tests.support.small_bot import ANSWERS

QUESTION, ANSWER = "My battery is dead", ANSWERS["flat_battery"]


def at(replica, visitor):
    """Give the same visitor, talking straight to one replica."""
    moved = object.__new__(WebVisitor)
    vars(moved).update(vars(visitor), base=f"{replica.url}/webhooks/faqdesk")
    return moved


def stored(cluster, visitor, *kinds):
    query = "SELECT data FROM events WHERE sender_id = %s AND type_name IN %s ORDER BY id"
    rows = cluster.sql(query, Signer(SECRET).conversation(visitor.token), kinds)
    return [json.loads(data) for (data,) in rows]


def samples(cluster, number, name):
    page = requests.get(f"http://127.0.0.1:{cluster.metrics_ports[number]}/metrics", timeout=60)
    families = text_string_to_metric_families(page.text)
    return [sample for family in families for sample in family.samples if sample.name == name]


def total(cluster, name, **labels):
    found = samples(cluster, 0, name)
    return sum(sample.value for sample in found if labels.items() <= sample.labels.items())


@pytest.fixture
def visitor(cluster):
    return WebVisitor(cluster.nginx.url)


def test_a_dialogue_and_its_buttons_carry_on_at_the_other_replica(cluster, visitor):
    first, second = (at(replica, visitor) for replica in cluster.replicas)
    cancel = first.say("I want to talk to a person").buttons["Cancel"]
    assert second.press(cancel).text.startswith("All right")
    second.say("I want to talk to a person")
    confirmation = first.say("moved@example.com").text
    ((number,),) = cluster.sql("SELECT number FROM tickets WHERE contact = 'moved@example.com'")
    assert f"number {number}," in confirmation


def test_one_conversation_at_both_replicas_at_once_takes_turns(cluster, visitor):
    sides = [at(replica, visitor) for replica in cluster.replicas] * 8
    with ThreadPoolExecutor(len(sides)) as pool:
        assert {reply.text for reply in pool.map(lambda one: one.say(QUESTION), sides)} == {ANSWER}
    kinds = [event["event"] for event in stored(cluster, visitor, "session_started", "user", "bot")]
    assert kinds == ["session_started", *["user", "bot"] * len(sides)]


def test_a_retry_at_the_other_replica_repeats_the_reply_and_not_the_turn(cluster, visitor):
    first, second = (at(replica, visitor) for replica in cluster.replicas)
    reply = first.messages(text=QUESTION, id="sent-twice")
    assert second.messages(text=QUESTION, id="sent-twice", retry=True) == reply
    assert len(stored(cluster, visitor, "user")) == 1


def test_the_rate_limit_is_one_for_all_replicas(cluster, visitor):
    sides = cycle([visitor, *(at(replica, visitor) for replica in cluster.replicas)])
    statuses = [next(sides).post("message").status_code for _ in range(RATE + 3)]
    assert statuses == [400] * RATE + [429] * 3
    assert WebVisitor(cluster.nginx.url).say(QUESTION).text == ANSWER


def test_nginx_uses_both_replicas_and_keeps_the_origin_over_tls(cluster):
    origin = f"https://127.0.0.1:{cluster.nginx.tls_port}"
    access_log = cluster.nginx.folder / "access.log"
    for _ in range(4):
        requests.post(
            f"{origin}/webhooks/faqdesk/conversation?q=zebra",
            headers={"Origin": origin},
            verify=cluster.nginx.certificate,
            timeout=60,
        ).raise_for_status()
    addresses = [replica.url.removeprefix("http://") for replica in cluster.replicas]
    eventually(lambda: all(address in access_log.read_text() for address in addresses))
    assert "zebra" not in access_log.read_text()


def test_a_login_through_nginx_holds_on_both_replicas(cluster):
    with requests.Session() as browser:
        form = browser.get(f"{cluster.nginx.url}/review", timeout=60)
        token = re.search(r'name="token" value="(.*?)"', form.text)[1]
        browser.post(form.url, {"token": token, "password": PASSWORD}, timeout=60)
        for server in (cluster.nginx, *cluster.replicas):
            page = browser.get(f"{server.url}/review/tickets", allow_redirects=False, timeout=60)
            assert page.status_code == 200


@pytest.mark.parametrize(
    "path", ["/", "/webhooks/rest/", "/webhooks/faqdesk/%2e%2e/rest/", "/socket.io", "/metrics"]
)
def test_nginx_keeps_the_rest_private(cluster, path):
    response = requests.get(cluster.nginx.url + path, timeout=60)
    assert (response.status_code, "nginx" in response.text) == (404, True)


def test_both_replicas_pick_up_a_new_model(cluster, visitor):
    models = cluster.project / "models"
    shutil.copyfile(next(models.glob("*.tar.gz")), models / "newer.tar.gz")
    for number, replica in enumerate(cluster.replicas):
        eventually(
            lambda n=number: (
                samples(cluster, n, "faqdesk_model_info")[0].labels["name"] == "newer.tar.gz"
            )
        )
        assert at(replica, visitor).say(QUESTION).text == ANSWER


@pytest.mark.parametrize("name", ["postgres", "redis"])
def test_an_outage_is_a_503_that_loses_nothing_and_ends_by_itself(cluster, visitor, name):
    service = getattr(cluster, name)
    sides = [at(replica, visitor) for replica in cluster.replicas]
    visitor.say(QUESTION)
    errors = total(cluster, "faqdesk_turns_total", outcome="error")
    service.stop()
    try:
        for side in sides:
            response = side.send(text=QUESTION)
            assert (response.status_code, response.json()["error"]) == (503, "bot_failed")
        assert cluster.replicas[0].say(QUESTION)["error"] == "bot_failed"
    finally:
        service.start()
    assert [side.say(QUESTION).text for side in sides] == [ANSWER] * 2
    assert len(stored(cluster, visitor, "user")) == 3
    assert total(cluster, "faqdesk_turns_total", outcome="error") == errors + 2
    assert total(cluster, "faqdesk_logged_errors_total") >= 2


def test_metrics_count_outcomes_and_errors_and_are_not_on_the_bots_port(cluster, visitor):
    route = "/webhooks/faqdesk/message"

    def counts():
        return [
            total(cluster, "faqdesk_turns_total", channel="faqdesk", outcome="answer"),
            total(cluster, "faqdesk_turns_total", channel="faqdesk", outcome="refuse"),
            total(cluster, "faqdesk_turns_total", channel="faqdesk", outcome="reply"),
            total(cluster, "faqdesk_requests_total", route=route, status="401", error="bad_token"),
            total(cluster, "faqdesk_request_seconds_count", route=route),
        ]

    before, side = counts(), at(cluster.replicas[0], visitor)
    for text in (QUESTION, "/restart", "I want to talk to a person", "counted@example.com"):
        side.say(text)
    side.post("message", token="made up", text=QUESTION)
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [2, 1, 1, 1, 5]
    assert requests.get(f"{cluster.replicas[0].url}/metrics", timeout=60).status_code == 404


def test_no_log_line_or_metric_holds_a_visitors_text(cluster, visitor):
    replica = cluster.replicas[0]
    side = at(replica, visitor)
    for text in ("Where is the zebra wheel?", "I want to talk to a person", "zebra@example.com"):
        side.say(text)
    # Rasa warns of each of these, and quotes it.
    for command in ("/zebra", '/greet{"zebra": 1}', "/greet{zebra}", "/greet@zebra"):
        body = {"message": command, "sender": "zebra", "input_channel": "zebra"}
        requests.post(f"{replica.url}/webhooks/rest/webhook?zebra", json=body, timeout=60)
    requests.get(f"{replica.url}/zebra", timeout=60)

    assert "zebra" not in replica.log
    assert "zebra" not in requests.get(f"http://127.0.0.1:{cluster.metrics_ports[0]}").text
    lines = [json.loads(line) for line in replica.log.partition("/demo\n")[2].splitlines()]
    assert any({"route": "other", "status": 404}.items() <= line.items() for line in lines)
    assert {"py.warnings", "rasa.core.processor"} <= {line["logger"] for line in lines}
