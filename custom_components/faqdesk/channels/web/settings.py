"""What credentials.yml may say under `faqdesk.WebChannel`, and the environment in its place."""

import os
import re
from ipaddress import ip_network
from typing import Any, Literal

import limits
from pydantic import BaseModel, Field, validator
from rasa.shared.exceptions import InvalidConfigException

from faqdesk.channels.options import read_options
from faqdesk.channels.web.origins import canonical_origin

_PREFIX = "FAQDESK_WEB_"


class WebSettings(BaseModel):
    title: str | None = None
    greeting: str | None = None
    starters: tuple[str, ...] | None = None
    color: str = "#2456d6"
    theme: Literal["auto", "light", "dark"] = "auto"
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    rate_limit: str = "60/minute"
    max_message_length: int = Field(1000, ge=1, le=100_000)
    timeout: float = Field(30, gt=0, le=55)  # Sanic cuts a request off at 60 s
    demo: bool = True

    class Config:
        frozen = True

    @property
    def max_body_bytes(self) -> int:
        # One character can take 12 bytes as a JSON escape; the rest is for tokens.
        return 12 * self.max_message_length + 4000

    @validator("allowed_origins", "trusted_proxies", pre=True)
    def _from_one_line(cls, value: Any) -> Any:
        # `${VARIABLE}` in credentials.yml can only give a string.
        return value.replace(",", " ").split() if isinstance(value, str) else value or ()

    @validator("starters", pre=True)
    def _one_a_line(cls, value: Any) -> Any:
        return value.strip().splitlines() if isinstance(value, str) else value

    @validator("allowed_origins", each_item=True)
    def _origin(cls, value: str) -> str:
        origin = value if value == "*" else canonical_origin(value)
        if origin is None:
            raise ValueError(f"{value!r} is not an origin; write it like https://www.example.com")
        return origin

    @validator("trusted_proxies", each_item=True)
    def _network(cls, value: str) -> str:
        return str(ip_network(value, strict=False))

    @validator("rate_limit")
    def _rate(cls, value: str) -> str:
        try:
            limits.parse_many(value)
        except ValueError:
            raise ValueError(f"{value!r} is not a rate; write it like 60/minute") from None
        return value

    @validator("color", pre=True)
    def _six_digits(cls, value: Any) -> str:
        if not isinstance(value, str) or not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value):
            raise ValueError('write it like "#2456d6", with the quotes, as # starts a YAML comment')
        return value if len(value) == 7 else "#" + "".join(digit * 2 for digit in value[1:])


def read_web_settings(block: Any) -> WebSettings:
    """FAQDESK_WEB_RATE_LIMIT wins over `rate_limit`, and so on. An empty variable is unset."""
    written = read_options(WebSettings, block, "WebChannel")
    overrides = {
        name.removeprefix(_PREFIX).lower(): value
        for name, value in os.environ.items()
        if name.startswith(_PREFIX) and value
    }
    try:
        return read_options(WebSettings, written.dict() | overrides, "WebChannel")
    except InvalidConfigException as error:
        raise InvalidConfigException(
            f"A {_PREFIX}* variable is wrong. It overrides a setting, and {error}"
        ) from None
