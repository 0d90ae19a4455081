"""Serves the pages under /review/, and lets none be reached without the login."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from urllib.parse import parse_qs

from sanic import Blueprint, Sanic
from sanic.request import Request
from sanic.response import HTTPResponse
from sanic_cors.core import SANIC_CORS_EVALUATED
from sqlalchemy.exc import SQLAlchemyError

from faqdesk.channels.web import WebChannel
from faqdesk.channels.web.bodies import read_bytes
from faqdesk.channels.web.rejection import Rejection
from faqdesk.channels.web.settings import read_web_settings
from faqdesk.channels.web.signing import load_secret
from faqdesk.channels.web.site import Asset
from faqdesk.review.desk import Desk
from faqdesk.review.login import (
    PASSWORD_VARIABLE,
    SHORTEST_PASSWORD,
    Door,
    Session,
    review_password,
)
from faqdesk.review.pages import conflicts, faqs, history, inbox, overview, publish, tickets
from faqdesk.review.visit import Visit, redirect, render
from faqdesk.serving.running import RunningBot
from faqdesk_actions.database import cause_of
from faqdesk_models.errors import FaqdeskError

logger = logging.getLogger(__name__)

Page = Callable[[Visit], HTTPResponse]

PAGES: dict[str, dict[str, Page]] = {
    "": {"GET": inbox.show, "POST": inbox.decide},
    "faqs": {"GET": faqs.search},
    "faq": {"GET": faqs.show, "POST": faqs.save},
    "faqs.xlsx": {"GET": faqs.as_workbook},
    "conflicts": {"GET": conflicts.show, "POST": conflicts.settle},
    "overview": {"GET": overview.show},
    "tickets": {"GET": tickets.show_all},
    "ticket": {"GET": tickets.show, "POST": tickets.close_or_reopen},
    "tickets.csv": {"GET": tickets.as_sheet},
    "publish": {"GET": publish.show, "POST": publish.act},
    "history": {"GET": history.show, "POST": history.undo_one},
}
_ASSETS = {"review.css": "text/css", "review.js": "text/javascript"}
_MOST_BYTES = 1_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src * data:; form-action 'self'; frame-ancestors 'none'; "
    "base-uri 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


def serve_review(bot: RunningBot) -> None:
    routes = Blueprint("faqdesk_review", strict_slashes=True)
    site = _Site(bot)

    async def to_folder(request: Request) -> HTTPResponse:
        return redirect("review/")

    async def asset(request: Request) -> HTTPResponse:
        return site.assets[_name_in(request)].serve(request)

    async def page(request: Request) -> HTTPResponse:
        return await site.answer(request)

    routes.add_route(to_folder, "/review")
    for name in _ASSETS:
        routes.add_route(asset, f"/review/{name}", name=name)
    for name, methods in (PAGES | {"login": ["GET", "POST"], "logout": ["POST"]}).items():
        routes.add_route(page, f"/review/{name}", [*methods], name=name or "inbox", stream=True)
    bot.app.blueprint(routes)


class _Site:
    def __init__(self, bot: RunningBot) -> None:
        static = files(__package__) / "static"
        self.assets = {
            name: Asset((static / name).read_text(encoding="utf-8"), kind)
            for name, kind in _ASSETS.items()
        }
        self._desk = Desk(bot)
        password = review_password()
        self._door = password and Door(password, load_secret(bot.project), _proxies(bot.app))
        if password:
            logger.info("The review page is at /review/.")
        # Its own threads, so that a slow page holds up neither the event loop nor a visitor's turn
        self._threads = ThreadPoolExecutor(4, "review")

    async def answer(self, request: Request) -> HTTPResponse:
        self._desk.loop = loop = asyncio.get_running_loop()
        try:
            body = await read_bytes(request, _MOST_BYTES)
            reply = await loop.run_in_executor(self._threads, self._admit, request, body)
        except Rejection as rejection:
            reply = _notice(rejection.status, "That did not work", str(rejection))
        except FaqdeskError as error:
            reply = _notice(409, "That did not work", str(error))
        except (SQLAlchemyError, OSError) as error:
            logger.error("The review page failed: %s.", cause_of(error))
            advice = "Go back and try again. If it keeps failing, check the database and the disk."
            reply = _notice(503, "The server has a problem", f"{cause_of(error)}. {advice}")
        reply.headers.update(_HEADERS)
        # Rasa's CORS headers allow credentials, and no other site may read these pages.
        setattr(request.ctx, SANIC_CORS_EVALUATED, True)
        return reply

    def _admit(self, request: Request, body: bytes) -> HTTPResponse:
        if not self._door:
            return _notice(
                403,
                "The review page is off",
                f"It has no password. Set {PASSWORD_VARIABLE} to one of at least "
                f"{SHORTEST_PASSWORD} characters, and restart the bot.",
            )
        name, is_form = _name_in(request), request.method == "POST"
        sent = body.decode(errors="replace") if is_form else request.query_string
        fields = parse_qs(sent, keep_blank_values=True)
        session = self._door.session_of(request)
        is_forged = is_form and not (session and session.gave_out(fields.get("token", [""])[0]))
        if name == "login":
            password = fields.get("password", [""])[0] if is_form else None
            return _sign_in(self._door, request, session, password, is_forged)
        if not (session and session.is_owner):
            if not is_form:
                return redirect("login")
            raise Rejection(403, "signed_out", f"You are signed out. {_HOW_TO_SEND_AGAIN}")
        if is_forged:
            raise Rejection(403, "forged", f"This form is out of date. {_HOW_TO_SEND_AGAIN}")
        if name == "logout":
            return _with_session(redirect("login"), self._door, request, Session())
        return PAGES[name][request.method](Visit(self._desk, fields, session.token))


_HOW_TO_SEND_AGAIN = "Nothing was saved. Go back to copy what you wrote, and then reload the page."


def _sign_in(
    door: Door, request: Request, session: Session | None, password: str | None, is_forged: bool
) -> HTTPResponse:
    if session and session.is_owner:
        return redirect("")
    status, error, headers = 200, "", {}
    if is_forged:
        status, error = 403, "The form was out of date, or cookies are blocked. Try again."
    elif password is not None:
        try:
            if door.admits(request, password):
                return _with_session(redirect(""), door, request, Session(is_owner=True))
            status, error = 403, "That is not the password."
        except Rejection as limit:
            status, headers = limit.status, limit.headers
            error = f"Too many attempts. Try again in {headers['Retry-After']} seconds."
    session = session or Session()
    reply = render("login", status, token=session.token, error=error)
    reply.headers.update(headers)
    return _with_session(reply, door, request, session)


def _with_session(
    reply: HTTPResponse, door: Door, request: Request, session: Session
) -> HTTPResponse:
    reply.headers["Set-Cookie"] = door.cookie(request, session)
    return reply


def _notice(status: int, title: str, message: str) -> HTTPResponse:
    return render("notice", status, title=title, message=message)


def _name_in(request: Request) -> str:
    return request.path.rpartition("/")[2]


def _proxies(app: Sanic) -> tuple[str, ...]:
    web = next((one for one in app.ctx.input_channels if isinstance(one, WebChannel)), None)
    return (web.settings if web else read_web_settings(None)).trusted_proxies
