"""The web channel's routes."""

import asyncio
import uuid
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel, UserMessage
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse
from sqlalchemy.exc import SQLAlchemyError

from faqdesk.channels.failures import BotFailed, raising_hidden_failures
from faqdesk.channels.typed import read_typed
from faqdesk.channels.web.bodies import FeedbackBody, MessageBody, TypeaheadBody, parse_body
from faqdesk.channels.web.guard import Guard, let_page_read
from faqdesk.channels.web.history import earlier_replies
from faqdesk.channels.web.rejection import Rejection
from faqdesk.channels.web.replies import CHANNEL_NAME, WebOutput
from faqdesk.channels.web.settings import WebSettings, read_web_settings
from faqdesk.channels.web.signing import Signer, load_secret
from faqdesk.channels.web.site import Site
from faqdesk.dialogue.catalogue import Catalogue, catalogue_of
from faqdesk.storage.ratings import rate
from faqdesk_actions.database import DatabaseError, cause_of, open_database


class WebChannel(InputChannel):
    """Serves the widget and answers it, under /webhooks/faqdesk/."""

    def __init__(self, settings: WebSettings, secret: str) -> None:
        self.settings = settings
        self._signer = Signer(secret)
        self._catalogue: Catalogue | None = None
        self._site = Site(settings, None, [])

    @classmethod
    def name(cls) -> str:
        return CHANNEL_NAME

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "WebChannel":
        return cls(read_web_settings(credentials), load_secret(Path.cwd()))

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        self._on_new_message = on_new_message
        routes = Blueprint("faqdesk_web")
        guard = Guard(self.settings)
        for name, handler in {
            "conversation": guard.protect(self._conversation),
            "message": guard.protect(self._message),
            "feedback": guard.protect(self._feedback),
            "typeahead": guard.protect(self._typeahead, allowance=10),
        }.items():
            routes.add_route(handler, f"/{name}", methods=["POST"], name=name, stream=True)

        @routes.get("/ready")
        async def ready(request: Request) -> HTTPResponse:
            loaded = _loaded_agent(request) is not None
            return response.json({"ready": loaded}, 200 if loaded else 503)

        @routes.get("/widget.js")
        async def script(request: Request) -> HTTPResponse:
            reply = self._current_site(request).script.serve(request)
            let_page_read(request, reply)
            return reply

        if self.settings.demo:

            @routes.get("/demo", strict_slashes=True)
            async def demo_page(request: Request) -> HTTPResponse:
                return self._current_site(request).demo_page.serve(request)

            @routes.get("/demo.css")
            async def demo_style(request: Request) -> HTTPResponse:
                return self._current_site(request).demo_style.serve(request)

        return routes

    async def _conversation(self, request: Request, content: bytes) -> dict[str, Any]:
        return {"token": self._signer.new_conversation()}

    async def _message(self, request: Request, content: bytes) -> dict[str, Any]:
        body = parse_body(content, MessageBody)
        conversation = self._signer.conversation(body.token)
        message_id = body.id or uuid.uuid4().hex
        output = WebOutput(self._signer, message_id)
        message = UserMessage(
            output_channel=output,
            sender_id=conversation,
            input_channel=self.name(),
            message_id=message_id,
            **self._utterance(body, conversation),
        )
        agent = _ready_agent(request)
        if body.retry:
            for said in await earlier_replies(agent, conversation, message_id):
                await output.send_response(conversation, said)
        if not output.messages:
            with raising_hidden_failures():
                await self._on_new_message(message)
        if not output.messages:
            raise BotFailed("no rule or story gave a response")
        return {"messages": output.messages}

    def _utterance(self, body: MessageBody, conversation: str) -> dict[str, Any]:
        """Give what the visitor said, for `UserMessage`. Only a signed button carries a command."""
        if body.button is not None and body.text is None:
            payload, title = self._signer.read(body.button, "button", conversation)
            return {"text": payload, "metadata": {"button": title}}
        if body.button is not None or body.text is None or not body.text.strip():
            raise Rejection(400, "bad_request", "Send either `text`, not blank, or `button`.")
        self._check_length(body.text)
        text, parse_data = read_typed(body.text)
        return {"text": text, "parse_data": parse_data}

    async def _feedback(self, request: Request, content: bytes) -> dict[str, Any]:
        body = parse_body(content, FeedbackBody)
        conversation = self._signer.conversation(body.token)
        message_id, faq = self._signer.read(body.answer, "answer", conversation)
        await asyncio.to_thread(_store_rating, conversation, message_id, faq, body.rating)
        return {"rating": body.rating}

    async def _typeahead(self, request: Request, content: bytes) -> dict[str, Any]:
        text = parse_body(content, TypeaheadBody).text
        self._check_length(text)
        _ready_agent(request)
        return {"questions": self._current_site(request).typeahead.matches(text)}

    def _check_length(self, text: str) -> None:
        limit = self.settings.max_message_length
        if len(text) > limit:
            raise Rejection(413, "message_too_long", f"A message may have {limit} characters.")

    def _current_site(self, request: Request) -> Site:
        agent = _loaded_agent(request)
        if agent is not None and (catalogue := catalogue_of(agent)) is not self._catalogue:
            self._site = Site(self.settings, catalogue.language, list(catalogue.questions.values()))
            self._catalogue = catalogue
        return self._site


def _store_rating(conversation: str, message_id: str, faq: str, rating: str) -> None:
    try:
        rate(open_database(Path.cwd()), conversation, message_id, faq, rating)
    except (DatabaseError, SQLAlchemyError) as error:
        raise BotFailed(f"a rating could not be saved ({cause_of(error)})") from None


def _loaded_agent(request: Request) -> Agent | None:
    agent = getattr(request.app.ctx, "agent", None)
    return agent if agent is not None and agent.is_ready() else None


def _ready_agent(request: Request) -> Agent:
    agent = _loaded_agent(request)
    if agent is None:
        raise Rejection(503, "not_ready", "The bot has no model loaded.")
    return agent
