"""The processes of `faqdesk serve`."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import requests
from click.testing import CliRunner
from rasa.utils.endpoints import EndpointConfig

from faqdesk import WebChannel
from faqdesk.channels.web.settings import WebSettings
from faqdesk.cli import main
from faqdesk.serving.actions import ActionProcess, runs_elsewhere
from faqdesk.serving.server import address_to_open
from faqdesk_models.errors import FaqdeskError
from tests.actions.helpers import eventually
from tests.support import rasa

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def actions_pid(server):
    """Ask the project's own action."""
    return int(server.say("/process")[0]["text"])


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


@needs_proc
def test_neither_process_loads_torch(served):
    served.say("What does the zoo cost?")
    bot, actions = (
        Path(f"/proc/{p}/maps").read_text() for p in (served.process.pid, actions_pid(served))
    )
    assert "onnxruntime" in bot
    assert "libtorch" not in bot + actions


def test_a_killed_action_server_comes_back(served):
    killed = actions_pid(served)
    os.kill(killed, signal.SIGKILL)
    assert actions_pid(served) != killed


def test_a_second_bot_runs_beside_the_first_and_leaves_no_child(served, town_bot, tmp_path):
    for name in ("models", "actions", "credentials.yml", "endpoints.yml"):
        (tmp_path / name).symlink_to(town_bot / name)
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables" / "prices.csv").write_text("sight,price\nZoo,9\n")
    with rasa.serving(tmp_path, command=("faqdesk", "serve")) as second:
        child = actions_pid(second)
        assert child != actions_pid(served)
        assert 'No row has the headers "name" and "answer"' in second.log
        second.process.terminate()
        assert second.process.wait(30) == 0
        assert not is_running(child)
        assert "Traceback" not in second.log
        assert "Task was destroyed" not in second.log


def test_the_actions_are_on_loopback_and_end_when_their_parent_is_gone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(ActionProcess()) as actions:
        asyncio.run(actions.wait_until_up())
        assert actions._listener.getsockname()[0] == "127.0.0.1"
        listed = requests.get(actions.url.replace("webhook", "actions"), timeout=60).json()
        assert {action["name"] for action in listed} == {"action_look_up", "action_hand_off"}
        actions._child.stdin.close()  # as the kernel does when the parent is killed
        eventually(lambda: actions._child.poll() is not None)


def test_a_bad_webhook_address_stops_the_start(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FAQDESK_TICKET_WEBHOOK", "tickets")
    with closing(ActionProcess()) as actions, pytest.raises(FaqdeskError, match="did not start"):
        asyncio.run(actions.wait_until_up())
    printed = capfd.readouterr().err
    assert "FAQDESK_TICKET_WEBHOOK is no web address" in printed
    assert "Traceback" not in printed


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("credentials.yml", "faqdesk.WebChannel:\n  colour: red", "Did you mean 'color'"),
        ("credentials.yml", "faqdesk.WebChannel:\n  title: ${FAQDESK_UNSET}", "FAQDESK_UNSET"),
        ("endpoints.yml", "nlg: [", "endpoints.yml cannot be used"),
        ("endpoints.yml", "nlg: faqdesk.Responder", "Under 'nlg', write each setting"),
        ("endpoints.yml", "action_endpoint:\n  url:\xa0x", "Under 'action_endpoint'"),
        ("credentials.yml", "rest:\nsocketio: [a]", "Under 'socketio'"),
    ],
)
def test_a_bad_setting_is_a_message(tmp_path, monkeypatch, file, text, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("faqdesk.serving.server._configure_logs", lambda: None)  # they are global
    Path("models").mkdir()
    for name in ("models/a.tar.gz", "credentials.yml", "endpoints.yml"):
        Path(name).touch()
    Path(file).write_text(text)
    result = CliRunner().invoke(main, ["serve"])
    assert result.exit_code == 1
    assert message in result.output


def test_an_owners_action_server_is_left_in_charge():
    assert runs_elsewhere(EndpointConfig("http://actions.example/webhook"))
    assert not runs_elsewhere(EndpointConfig("http://localhost:5055/webhook"))
    assert not runs_elsewhere(None)


@pytest.mark.parametrize(
    ("host", "demo", "address"),
    [
        ("0.0.0.0", True, "http://127.0.0.1:80/webhooks/faqdesk/demo"),
        ("::", False, "http://[::1]:80/webhooks/faqdesk/widget.js"),
        ("localhost", None, "http://localhost:80"),
    ],
)
def test_the_printed_address_is_one_to_open(host, demo, address):
    channels = [] if demo is None else [WebChannel(WebSettings(demo=demo), "secret")]
    assert address_to_open(host, 80, channels) == address
