"""One client for each channel. All give the bot's replies as text and buttons."""

import itertools
import json
import queue
import uuid
from dataclasses import dataclass

import requests
import socketio

OIL_ANSWERS = {
    "How often do I change the oil?": "Every year.",
    "How do I check the oil?": "Use the dipstick.",
    "Which oil do I buy?": "5W-30.",
}
_numbers = itertools.count(1)


@dataclass
class Reply:
    text: str
    buttons: dict  # by title: what to send for a press


def _joined(texts, buttons):
    return Reply("\n\n".join(texts), dict(buttons))


class WebVisitor:
    """Has an address of its own, as a trusted proxy would report it, and so a rate of its own."""

    def __init__(self, bot_url):
        self.base = f"{bot_url}/webhooks/faqdesk"
        self.address = f"2001:db8:{next(_numbers):x}::1"
        self.token = self.post("conversation").json()["token"]

    def post(self, route, headers=None, data=None, **body):
        headers = {"X-Forwarded-For": self.address, **(headers or {})}
        content = json.dumps(body) if data is None else data
        return requests.post(f"{self.base}/{route}", content, headers=headers, timeout=60)

    def send(self, **body):
        return self.post("message", token=self.token, **body)

    def messages(self, **body):
        response = self.send(**body)
        assert response.status_code == 200, response.text
        return response.json()["messages"]

    def _reply(self, **body):
        messages = self.messages(**body)
        buttons = [(b["title"], b["button"]) for message in messages for b in message["buttons"]]
        return _joined([message["text"] for message in messages], buttons)

    def say(self, text):
        return self._reply(text=text)

    def press(self, button):
        return self._reply(button=button)


class RestVisitor:
    def __init__(self, bot_url):
        self.url = f"{bot_url}/webhooks/rest/webhook"
        self.sender = uuid.uuid4().hex

    def say(self, text):
        body = {"sender": self.sender, "message": text}
        messages = requests.post(self.url, json=body, timeout=60).json()
        buttons = [(b["title"], b["payload"]) for m in messages for b in m.get("buttons", [])]
        return _joined([message["text"] for message in messages], buttons)

    press = say


class SocketVisitor:
    def __init__(self, bot_url):
        self.session = uuid.uuid4().hex
        self.heard = queue.Queue()
        self.connect(bot_url)

    def connect(self, bot_url):
        self.client = socketio.Client()
        self.client.on("bot_uttered", self.heard.put)
        self.client.connect(bot_url, transports=["polling"], wait_timeout=60)
        self.client.call("session_request", {"session_id": self.session})

    def say(self, text):
        """Give the first message: Socket.IO marks no end of a turn."""
        self.client.call("user_uttered", {"session_id": self.session, "message": text})
        message = self.heard.get(timeout=60)
        buttons = [(b["title"], b["payload"]) for b in message.get("quick_replies", [])]
        return _joined([message["text"]], buttons)

    press = say

    def disconnect(self):
        self.client.disconnect()


class TelegramVisitor:
    def __init__(self, bot_url, telegram, secret):
        self.url = f"{bot_url}/webhooks/telegram/webhook"
        self.telegram = telegram
        self.headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
        self.chat = {"id": next(_numbers), "type": "private"}

    @property
    def received(self):
        return [message for message in self.telegram.sent if message["chat"] == self.chat["id"]]

    def post(self, **update):
        body = {"update_id": next(_numbers), **update}
        return requests.post(self.url, json=body, headers=self.headers, timeout=60)

    def _reply(self, **update):
        before = len(self.received)
        response = self.post(**update)
        assert response.status_code == 200, response.text
        messages = self.received[before:]
        keys = [key for message in messages for row in message["rows"] for key in row]
        buttons = [(key["text"], key["callback_data"]) for key in keys]
        return _joined([message["text"] for message in messages], buttons)

    def say(self, text):
        return self._reply(message={"chat": self.chat, "text": text})

    def press(self, data):
        press = {"id": f"press-{self.chat['id']}", "data": data, "message": {"chat": self.chat}}
        return self._reply(callback_query=press)
