"""Who may see the page. The session is a signed cookie, so any replica can check it."""

import hmac
import os
import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from itsdangerous import BadData, URLSafeTimedSerializer
from sanic.request import Request

from faqdesk.channels.web.rate import RateLimiter
from faqdesk_models.errors import OptionError

PASSWORD_VARIABLE = "FAQDESK_REVIEW_PASSWORD"
SHORTEST_PASSWORD = 12
ATTEMPTS = "5/minute;30/hour"
SESSION_SECONDS = 12 * 3600
_COOKIE = "faqdesk_review"


def review_password() -> str | None:
    password = os.environ.get(PASSWORD_VARIABLE, "").strip()
    if 0 < len(password) < SHORTEST_PASSWORD:
        raise OptionError(
            f"{PASSWORD_VARIABLE} must have at least {SHORTEST_PASSWORD} characters. "
            "`openssl rand -base64 15` prints a good password."
        )
    return password or None


@dataclass(frozen=True)
class Session:
    is_owner: bool = False
    # Each form sends it back. Another site can make a browser send the cookie, but cannot read it.
    token: str = field(default_factory=secrets.token_urlsafe)

    def gave_out(self, token: str) -> bool:
        return _are_same(token, self.token)


class Door:
    def __init__(self, password: str, secret: str, trusted_proxies: Iterable[str]) -> None:
        self._password = password
        # With the password in the key, changing it ends every session.
        self._cookies = URLSafeTimedSerializer(secret, salt=_as_bytes(f"review {password}"))
        self._attempts = RateLimiter(ATTEMPTS, trusted_proxies)

    def session_of(self, request: Request) -> Session | None:
        # Sanic's parser gives up at the first odd cookie that another program set on this host.
        sent = "; ".join(request.headers.getall("cookie", ()))
        for cookie in re.findall(rf"\b{_COOKIE}=([\w.-]+)", sent, re.ASCII):
            try:
                return Session(*self._cookies.loads(cookie, max_age=SESSION_SECONDS))
            except BadData:
                continue
        return None

    def cookie(self, request: Request, session: Session) -> str:
        """It names no path, so it holds for the page's own folder, wherever a proxy puts that."""
        value = self._cookies.dumps([session.is_owner, session.token])
        schemes = (request.headers.get(name, "") for name in ("x-forwarded-proto", "origin"))
        secure = "; Secure" if any(scheme.startswith("https") for scheme in schemes) else ""
        return f"{_COOKIE}={value}; Max-Age={SESSION_SECONDS}; HttpOnly; SameSite=Lax{secure}"

    def admits(self, request: Request, password: str) -> bool:
        """Raises a `Rejection` after too many attempts from one address."""
        forwarded_for = ",".join(request.headers.getall("x-forwarded-for", ()))
        self._attempts.count(self._attempts.visitor(request.ip, forwarded_for), "review-login")
        return _are_same(password.strip(), self._password)


def _are_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(_as_bytes(given), _as_bytes(expected))


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
