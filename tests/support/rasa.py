"""Runs the real commands and the real server, as a user would."""

import asyncio
import contextlib
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import requests

BIN = Path(sys.executable).parent


def run(*command, cwd, check=True, env=None):
    """Run `rasa ...` or `faqdesk ...`. Its stdout holds its stderr too."""
    result = subprocess.run(
        [BIN / command[0], *map(str, command[1:])],
        cwd=cwd,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
    )
    assert not check or result.returncode == 0, result.stdout
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, process, port, log):
        self.process = process
        self.url = f"http://127.0.0.1:{port}"
        self._log = log

    @property
    def log(self):
        return Path(self._log.name).read_text()

    def wait_until_up(self):
        deadline = time.monotonic() + 240
        while self.process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(requests.RequestException):
                return requests.get(self.url, timeout=60)
            time.sleep(0.2)
        raise AssertionError(f"The server did not start:\n{self.log}")

    def say(self, message, sender="visitor"):
        """Give the bot's replies through the REST channel."""
        body = {"sender": sender, "message": message}
        return requests.post(f"{self.url}/webhooks/rest/webhook", json=body, timeout=60).json()


@contextlib.contextmanager
def serving(project, *arguments, command=("rasa", "run", "-i", "127.0.0.1"), env=None, port=None):
    """Serve a project on loopback. For the other way, pass command=("faqdesk", "serve")."""
    port = port or free_port()
    with tempfile.NamedTemporaryFile() as log:
        process = subprocess.Popen(
            [BIN / command[0], *command[1:], "--port", str(port), *map(str, arguments)],
            cwd=project,
            env=os.environ | (env or {}),
            stdout=log,
            stderr=log,
        )
        try:
            server = Server(process, port, log)
            server.wait_until_up()
            yield server
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


def load_agent(project):
    """Load the project's newest model into this process, with the Responder."""
    from rasa.core.agent import Agent
    from rasa.utils.endpoints import EndpointConfig

    return Agent.load(project / "models", generator=EndpointConfig(type="faqdesk.Responder"))


def parse(agent, text):
    return asyncio.run(agent.parse_message(text))


def replies(agent, text, sender="visitor"):
    return asyncio.run(agent.handle_text(text, sender_id=sender))
