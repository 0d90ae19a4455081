"""Which sites may talk to the bot from a visitor's browser."""

import re
from collections.abc import Iterable

from sanic.request import Request

from faqdesk.channels.web.rejection import Rejection

_ORIGIN = re.compile(r"(https?)://((?:\*\.)?[\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?", re.ASCII)
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def canonical_origin(text: str) -> str | None:
    """Give the origin as a browser sends it, or None if the text is not an origin."""
    match = _ORIGIN.fullmatch(text.lower())
    if match is None:
        return None
    scheme, host, port = match.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def is_listed(origin: str, allowed: Iterable[str]) -> bool:
    for entry in allowed:
        scheme, star, rest = entry.partition("*")
        if origin == entry or (star and origin.startswith(scheme) and origin.endswith(rest)):
            return True
    return False


def check_origin(request: Request, allowed: Iterable[str]) -> None:
    """Reject a page that is neither served by the bot nor listed."""
    sent = request.headers.get("origin")
    # Browsers always name the origin of a POST. Other clients could name any they like.
    if sent is None:
        return
    # The first still holds behind a proxy that rewrites Host; browsers send it only over HTTPS.
    if request.headers.get("sec-fetch-site") == "same-origin":
        return
    if sent.partition("://")[2] == request.headers.get("host"):
        return
    origin = canonical_origin(sent)
    if is_listed(origin or "", allowed):
        return
    remedy = (
        f"Add {origin} to allowed_origins, under faqdesk.WebChannel in credentials.yml, "
        "and restart the bot."
        if origin
        else "It has no origin to list: serve it over HTTP or HTTPS, not from a file."
    )
    raise Rejection(403, "origin_not_allowed", f"This page may not use the bot. {remedy}")
