"""Rasa's REST channel, with an error status where Rasa's gives `200 []` or a 500."""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import StrictInt, StrictStr, validator
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from rasa.core.channels.rest import RestInput
from rasa.utils.endpoints import bool_arg
from sanic import Blueprint, response
from sanic.request import Request

from faqdesk.channels.failures import raising_hidden_failures
from faqdesk.channels.web.bodies import Body, parse_body, read_bytes
from faqdesk.channels.web.guard import error_response, without_crashing
from faqdesk.channels.web.rejection import Rejection

_MAX_BODY_BYTES = 1_000_000


class RestBody(Body):
    message: StrictStr
    sender: StrictStr | StrictInt | None = None
    input_channel: StrictStr | None = None
    metadata: dict[str, Any] | None = None

    @validator("sender", "input_channel")
    def _storable(cls, value: str | int | None) -> str | None:
        if value is not None and (len(str(value)) > 255 or "\0" in str(value)):
            raise ValueError("at most 255 characters, and no NUL")
        return None if value is None else str(value)


class RestChannel(RestInput):
    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        routes = Blueprint("faqdesk_rest")

        @routes.get("/")
        async def health(request: Request) -> response.HTTPResponse:
            return response.json({"status": "ok"})

        @routes.post("/webhook", stream=True)
        async def receive(request: Request) -> Any:
            try:
                body = parse_body(await read_bytes(request, _MAX_BODY_BYTES), RestBody)
                channel = body.input_channel or self.name()
                if bool_arg(request, "stream", default=False):
                    turn = self.stream_response(
                        on_new_message, body.message, body.sender, channel, body.metadata
                    )
                    return response.stream(turn, content_type="text/event-stream")
                output = CollectingOutputChannel()
                message = UserMessage(
                    body.message, output, body.sender, None, channel, metadata=body.metadata
                )
                with without_crashing(), raising_hidden_failures():
                    await on_new_message(message)
                return response.json(output.messages)
            except Rejection as rejection:
                return error_response(request, rejection)

        return routes


def mend_rest(channels: list[InputChannel]) -> list[InputChannel]:
    return [RestChannel() if type(channel) is RestInput else channel for channel in channels]
