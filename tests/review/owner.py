"""The review page as a browser without scripts uses it."""

import html
import itertools
import re
import time

import requests

PASSWORD = "correct horse battery"
_addresses = itertools.count(1)


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.1)
    return result


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def values(response, name):
    found = re.findall(rf'name="{name}" value="([^"]*)"', response.text)
    return [html.unescape(value) for value in found]


class Owner:
    """Has an address of its own, as a trusted proxy would report it."""

    def __init__(self, bot_url):
        self.base = f"{bot_url}/review/"
        self.browser = requests.Session()
        self.browser.headers["X-Forwarded-For"] = f"2001:db8:aa:{next(_addresses):x}::1"
        self.token = values(self.get("login"), "token")[0]

    def sign_in(self, password=PASSWORD):
        response = self.post("login", password=password)
        self.token = values(response, "token")[0]
        return response

    def get(self, name="", /, **query):
        return self.browser.get(self.base + name, params=query, timeout=120)

    def post(self, name="", /, **fields):
        return self.browser.post(self.base + name, {"token": self.token} | fields, timeout=120)

    def inbox(self):
        return values(self.get(), "question")

    def edit(self, faq_id, form=None, **changed):
        """Save an FAQ's form, as it is now or as it was when `form` was fetched."""
        form = self.get("faq", id=faq_id) if form is None else form
        fields = {name: values(form, name)[0] for name in ("version", "question", "topic")}
        for name, text in re.findall(r'<textarea name="(\w+)"[^>]*>([^<]*)', form.text):
            fields[name] = html.unescape(text)
        return self.post("faq", id=faq_id, **fields | changed)

    def undo(self, response):
        return self.post("history", decision=values(response, "decision")[0], back="")
