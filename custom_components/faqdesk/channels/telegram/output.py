"""Sends the bot's messages within Telegram's limits."""

from typing import Any

from aiogram.bot.api import TelegramAPIServer
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from rasa.core.channels.telegram import TelegramOutput

from faqdesk.channels.telegram.buttons import callback_data, payload_of
from faqdesk.channels.telegram.formatting import telegram_messages

_TIMEOUT_SECONDS = 15


class FormattedOutput(TelegramOutput):
    def __init__(self, access_token: str, api_url: str) -> None:
        super().__init__(access_token)
        self.server = TelegramAPIServer.from_base(api_url)
        self.timeout = _TIMEOUT_SECONDS

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        await self._send_parts(recipient_id, text, None)

    async def send_text_with_buttons(
        self,
        recipient_id: str,
        text: str,
        buttons: list[dict[str, Any]],
        button_type: str | None = "vertical",
        **kwargs: Any,
    ) -> None:
        """Put each button on a row of its own by default: side by side, questions are cut off."""
        if button_type not in ("inline", "vertical"):
            await super().send_text_with_buttons(recipient_id, text, buttons, button_type)
            return
        keys = [
            InlineKeyboardButton(button["title"], url=button["url"])
            if button.get("url")
            else InlineKeyboardButton(
                button["title"], callback_data=callback_data(payload_of(button))
            )
            for button in buttons
        ]
        rows = [keys] if button_type == "inline" else [[key] for key in keys]
        # Telegram takes no keyboard without a text.
        await self._send_parts(
            recipient_id, text or "…", InlineKeyboardMarkup(inline_keyboard=rows)
        )

    async def _send_parts(self, chat: str, text: str, keys: InlineKeyboardMarkup | None) -> None:
        parts = telegram_messages(text)
        for number, (part, entities) in enumerate(parts, start=1):
            markup = keys if number == len(parts) else None
            await self.send_message(chat, part, entities=entities or None, reply_markup=markup)
