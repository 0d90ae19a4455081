"""Loopback stand-ins for all that the bot talks to: a customer's site, actions and Telegram."""

import json
import queue
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl


class StandIn:
    """An HTTP server whose subclass gives `respond(path, body) -> status, headers, text`."""

    def __init__(self):
        respond = self.respond

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers, text = respond(self.path, body.decode())
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(text.encode())}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(text.encode())

            do_GET = do_POST = handle_any

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()


def as_json(status, value):
    return status, {"Content-Type": "application/json"}, json.dumps(value)


class CustomerSite(StandIn):
    """A page with the strictest policy that the widget promises to run under."""

    bot = ""
    LOUD_STYLES = (
        "* { color: rgb(1, 2, 3) !important; font-size: 40px !important; letter-spacing: 5px; }"
        "button, faqdesk-chat { display: none !important; }"
    )

    def respond(self, path, body):
        if path == "/loud.css":
            return 200, {"Content-Type": "text/css"}, self.LOUD_STYLES
        if path == "/cover.svg":
            picture = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"/>'
            return 200, {"Content-Type": "image/svg+xml"}, picture
        policy = (
            f"default-src 'none'; script-src {self.bot}; connect-src {self.bot}; img-src 'self'; "
            "style-src 'self'; require-trusted-types-for 'script'"
        )
        styles = '<link rel="stylesheet" href="/loud.css">' if path == "/loud" else ""
        script = f'<script src="{self.bot}/webhooks/faqdesk/widget.js" defer></script>'
        page = (
            f'<!doctype html><html lang="en"><title>Shop</title>{styles}'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<main><h1>Shop</h1><p>Welcome</p></main>{'' if path == '/bare' else script}"
        )
        headers = {"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy}
        return 200, headers, page


class ActionServer(StandIn):
    def __init__(self):
        super().__init__()
        self.may_answer = threading.Event()
        self.reset()

    def reset(self):
        self.status = 200
        self.calls = 0
        self.may_answer.set()

    def respond(self, path, body):
        self.calls += 1
        self.may_answer.wait()
        silent = json.loads(body)["next_action"] == "action_say_nothing"
        responses = [] if silent else [{"text": "It is on its way."}]
        return as_json(self.status, {"events": [], "responses": responses})


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


class Telegram(StandIn):
    """Holds the limits that https://core.telegram.org/bots/api gives for these methods."""

    TOKEN = "123456:stand-in"

    def __init__(self):
        super().__init__()
        self.webhooks = queue.Queue()
        self.sent = []
        self.answered_presses = []
        self.outages = 0

    def respond(self, path, body):
        token, method = path.removeprefix("/bot").split("/")
        if token != self.TOKEN:
            return as_json(401, {"ok": False, "description": "Unauthorized"})
        if self.outages:
            self.outages -= 1
            return as_json(502, {"ok": False, "description": "Bad Gateway"})
        try:
            result = getattr(self, method)(**dict(parse_qsl(body)))
        except ValueError as error:
            return as_json(400, {"ok": False, "description": f"Bad Request: {error}"})
        return as_json(200, {"ok": True, "result": result})

    def getMe(self):
        return {"id": 123456, "is_bot": True, "first_name": "Shop", "username": "shop_bot"}

    def setWebhook(self, url, secret_token):
        if not url.startswith("https://") or not re.fullmatch(r"[\w-]{1,256}", secret_token):
            raise ValueError("bad webhook")
        self.webhooks.put({"url": url, "secret": secret_token})
        return True

    def answerCallbackQuery(self, callback_query_id):
        self.answered_presses.append(callback_query_id)
        return True

    def sendMessage(self, chat_id, text="", entities="[]", reply_markup="{}"):
        entities, rows = json.loads(entities), json.loads(reply_markup).get("inline_keyboard", [])
        if not text.strip() or utf16_length(text) > 4096:
            raise ValueError("message text is empty or too long")
        if any(entity["offset"] + entity["length"] > utf16_length(text) for entity in entities):
            raise ValueError("entity ends after the end of the text")
        if any(not 1 <= len(key["callback_data"].encode()) <= 64 for row in rows for key in row):
            raise ValueError("BUTTON_DATA_INVALID")
        self.sent.append({"chat": int(chat_id), "text": text, "entities": entities, "rows": rows})
        return {"message_id": len(self.sent), "date": 0, "chat": {"id": int(chat_id)}}
