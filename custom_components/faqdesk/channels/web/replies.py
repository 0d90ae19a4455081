"""Rasa's messages in the form that the widget draws."""

from functools import lru_cache
from typing import Any

from rasa.core.channels.channel import OutputChannel

from faqdesk.channels import markdown
from faqdesk.channels.markdown import element, is_safe_address
from faqdesk.channels.web.signing import Signer
from faqdesk.dialogue.joining import PARTS

CHANNEL_NAME = "faqdesk"
_FAQ_RESPONSE = "utter_faq/"

# A bot gives the same few answers again and again.
_parsed = lru_cache(maxsize=2048)(markdown.parse)


class WebOutput(OutputChannel):
    """Collects one turn's messages whole. Rasa's collector cuts them at each blank line."""

    def __init__(self, signer: Signer, message_id: str) -> None:
        self.messages: list[dict[str, Any]] = []
        self._signer = signer
        self._message_id = message_id

    @classmethod
    def name(cls) -> str:
        return CHANNEL_NAME

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        for part in message.get(PARTS) or [message]:
            await self._collect(recipient_id, part)

    async def _collect(self, recipient_id: str, message: dict[str, Any]) -> None:
        text = str(message.get("text") or "")
        content = list(_parsed(text))
        image, attachment = message.get("image"), message.get("attachment")
        if _is_address(image):
            content.append(element("p", element("img", src=str(image), alt="")))
        if _is_address(attachment):
            content.append(_link(str(attachment), str(attachment)))

        buttons = []
        for button in [*(message.get("buttons") or ()), *(message.get("quick_replies") or ())]:
            title = str(button.get("title", ""))
            if _is_address(button.get("url")):
                content.append(_link(title, button["url"]))
            else:
                pressed = [str(button.get("payload") or title), title]
                token = self._signer.sign(pressed, "button", recipient_id)
                buttons.append({"title": title, "button": token})

        reply: dict[str, Any] = {"text": text, "content": content, "buttons": buttons}
        response = str(message.get("utter_action") or "")
        if response.startswith(_FAQ_RESPONSE):
            reply["faq"] = response.removeprefix("utter_")
            rated = [self._message_id, reply["faq"]]
            reply["answer"] = self._signer.sign(rated, "answer", recipient_id)
        if message.get("custom"):
            reply["custom"] = message["custom"]
        if content or buttons or "custom" in reply:
            self.messages.append(reply)

        # The base class turns each card into text with buttons.
        await self.send_elements(recipient_id, message.get("elements") or ())

    async def send_text_with_buttons(
        self, recipient_id: str, text: str, buttons: list[dict[str, Any]], **kwargs: Any
    ) -> None:
        await self.send_response(recipient_id, {"text": text, "buttons": buttons})

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        await self.send_response(recipient_id, {"text": text})


def _is_address(value: Any) -> bool:
    return isinstance(value, str) and bool(value) and is_safe_address(value)


def _link(title: str, address: str) -> markdown.Element:
    return element("p", element("a", title, href=address))
