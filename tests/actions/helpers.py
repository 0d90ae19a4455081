"""A webhook on loopback, and ways to read what the actions did."""

import csv
import io
import json
import time

from tests.channels.stand_ins import StandIn
from tests.support import rasa


class Webhook(StandIn):
    def __init__(self):
        super().__init__()
        self.status = 200
        self.posts = []  # each with the status that it got

    def respond(self, path, body):
        self.posts.append((self.status, json.loads(body or "null")))
        return self.status, {"Location": "/elsewhere"}, ""

    def tickets(self, contact, status=200):
        return [post for got, post in self.posts if got == status and post["contact"] == contact]


def eventually(condition):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def printed_tickets(project):
    printed = rasa.run("faqdesk", "tickets", cwd=project).stdout
    assert printed.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(printed[1:])))
