"""The webhook that Telegram calls."""

import asyncio
import hmac
import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from aiogram.utils.exceptions import BadRequest, NotFound, TelegramAPIError, Unauthorized
from pydantic import BaseModel, Field
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.channels.telegram import TelegramInput
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from faqdesk.channels.failures import BotFailed, raising_hidden_failures
from faqdesk.channels.options import read_options
from faqdesk.channels.telegram.buttons import pressed_payload
from faqdesk.channels.telegram.output import FormattedOutput
from faqdesk.channels.telegram.updates import Update
from faqdesk.channels.typed import read_typed
from faqdesk.channels.words import WORDS, spoken_language
from faqdesk.dialogue.catalogue import catalogue_of

logger = logging.getLogger(__name__)

_START = re.compile(r"/(start|help)(@\w+)?(\s|$)")
# Telegram has said no, and would say so again.
_FINAL_ERRORS = (BadRequest, NotFound, Unauthorized)
_API_ERRORS = (TelegramAPIError, asyncio.TimeoutError)


class TelegramSettings(BaseModel):
    access_token: str = Field(regex=r"[0-9]+:\S+\Z")
    webhook_url: str
    verify: str | None = None
    greeting: str | None = None
    api_url: str = "https://api.telegram.org"


class TelegramChannel(TelegramInput):
    """Calls Telegram only from the server's own event loop.

    Rasa's channel opens its HTTP session in a loop of its own at start-up, closes that loop, and
    fails on every later request.
    """

    def __init__(self, settings: TelegramSettings) -> None:
        super().__init__(settings.access_token, settings.verify, settings.webhook_url)
        self._greeting = settings.greeting
        self._output = FormattedOutput(settings.access_token, settings.api_url)
        # Derived, so that all replicas agree on it with nothing more to configure.
        self._secret = hmac.new(settings.access_token.encode(), b"webhook", "sha256").hexdigest()

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "TelegramChannel":
        return cls(read_options(TelegramSettings, credentials, "TelegramChannel"))

    def get_output_channel(self) -> FormattedOutput:
        return self._output

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        self._on_new_message = on_new_message
        routes = Blueprint("faqdesk_telegram")

        @routes.listener("after_server_start")
        async def start(app: Sanic, loop: asyncio.AbstractEventLoop) -> None:
            self._registration = loop.create_task(self._register())

        @routes.listener("after_server_stop")
        async def stop(app: Sanic, loop: asyncio.AbstractEventLoop) -> None:
            self._registration.cancel()
            await self._output.session.close()

        @routes.get("/")
        async def health(request: Request) -> HTTPResponse:
            return response.json({"status": "ok"})

        # Streamed, so that a stranger's body is never held in memory.
        @routes.post("/webhook", stream=True)
        async def webhook(request: Request) -> HTTPResponse:
            return await self._receive(request)

        return routes

    async def _register(self) -> None:
        """Set the webhook. While Telegram is out of reach, the bot's other channels still run."""
        wait = 1
        while True:
            try:
                name = (await self._output.get_me()).username
                if self.verify and self.verify.lstrip("@").lower() != name.lower():
                    logger.error("Telegram's access_token is @%s's, not %s's.", name, self.verify)
                    return
                hook = {"url": self.webhook_url, "secret_token": self._secret}
                await self._output.request("setWebhook", hook)
            except _FINAL_ERRORS as error:
                logger.error("Telegram refused: %s. Check access_token and webhook_url.", error)
                return
            except _API_ERRORS as error:
                logger.warning("No reply from Telegram (%s). Next try in %d s.", error, wait)
                await asyncio.sleep(wait)
                wait = min(2 * wait, 60)
            else:
                logger.info("Telegram now sends @%s's messages to %s.", name, self.webhook_url)
                return

    async def _receive(self, request: Request) -> HTTPResponse:
        """Answer one update. Telegram sends it again after any status but 200."""
        secret = request.headers.get("x-telegram-bot-api-secret-token", "")
        if not (secret.isascii() and hmac.compare_digest(secret, self._secret)):
            return response.text("Only Telegram may call this address.", 403)
        await request.receive_body()
        try:
            update = Update.parse_raw(request.body)
        except (ValueError, RecursionError):
            return response.text("That is not a Telegram update.", 400)
        agent = request.app.ctx.agent
        if not agent.is_ready():
            return response.text("The bot has no model loaded.", 503)
        try:
            await self._answer(update, agent, self.get_metadata(request))
        except _FINAL_ERRORS as error:
            logger.error("Telegram refused a reply: %s.", error)
        except _API_ERRORS as error:
            logger.warning("A reply did not reach Telegram: %s.", error)
            return response.text("Telegram is out of reach.", 503)
        return response.text("success")

    async def _answer(self, update: Update, agent: Agent, metadata: dict[str, Any] | None) -> None:
        chat, typed, press = update.chat, update.text, update.callback_query
        if chat is None:
            return
        words = WORDS[spoken_language(catalogue_of(agent).language)]
        payload = None
        if press:
            # This stops the spinner on the button. Telegram refuses it for an old press.
            with suppress(BadRequest):
                await self._output.answer_callback_query(press.id)
            payload, typed = await pressed_payload(agent, chat, press.data), press.data
        elif not typed:
            # In a group, such a message is seldom meant for the bot.
            if update.message and update.message.chat.type == "private":
                await self._output.send_text_message(chat, words["textOnly"])
            return
        elif _START.match(typed):
            await self._output.send_text_message(chat, self._greeting or words["greeting"])
            return
        text, parse_data = (payload, None) if payload else read_typed(typed)
        message = UserMessage(
            text, self._output, chat, parse_data, input_channel=self.name(), metadata=metadata
        )
        try:
            with raising_hidden_failures():
                await self._on_new_message(message)
        except (BotFailed, *_FINAL_ERRORS) as failure:
            logger.error("A visitor got no answer: %s.", failure)
            await self._output.send_text_message(chat, words["failed"])
