"""The JSON that the routes accept, read with a bound on its size."""

import json
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, Field, StrictBool, StrictStr, ValidationError, validator
from sanic.exceptions import InvalidUsage, PayloadTooLarge
from sanic.request import Request

from faqdesk.channels.web.rejection import Rejection

# Sanic reads past an unwanted body, so that the client gets to see the error. Beyond this much it
# hangs up instead.
_MOST_TO_DISCARD = 2_000_000


class Body(BaseModel):
    @validator("*")
    def _encodable(cls, value: Any) -> Any:
        if isinstance(value, str):
            value.encode()  # JSON can spell half a surrogate pair, which no store can hold.
        return value


class MessageBody(Body):
    token: StrictStr
    text: StrictStr | None = None
    button: StrictStr | None = None
    id: str | None = Field(None, regex=r"[A-Za-z0-9_-]{8,64}\Z")
    retry: StrictBool = False


class FeedbackBody(Body):
    token: StrictStr
    answer: StrictStr
    rating: Literal["up", "down"]


class TypeaheadBody(Body):
    text: StrictStr


AnyBody = TypeVar("AnyBody", bound=Body)


async def read_bytes(request: Request, limit: int) -> bytes:
    """Read a streamed body. Sanic's own limit is 100 MB, and is shared with Rasa's API."""
    stream: Any = request.stream
    stream.request_max_size = _MOST_TO_DISCARD
    content = bytearray()
    try:
        async for chunk in stream:
            content += chunk
            if len(content) > limit:
                raise PayloadTooLarge
    except PayloadTooLarge:
        raise Rejection(413, "body_too_large", f"A body may have {limit} bytes.") from None
    except InvalidUsage as error:
        raise Rejection(400, "bad_request", str(error)) from None
    return bytes(content)


def parse_body(content: bytes, shape: type[AnyBody]) -> AnyBody:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Rejection(400, "bad_request", "The body must be a JSON object.")
    try:
        return shape.parse_obj(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise Rejection(400, "bad_request", f"{first['loc'][0]}: {first['msg']}.") from None
