"""Signed tokens: the server keeps no list of conversations, buttons or answers that it gave out."""

import os
import secrets
import uuid
from pathlib import Path
from typing import Any

from filelock import FileLock
from itsdangerous import BadData, URLSafeSerializer
from rasa.shared.exceptions import InvalidConfigException

from faqdesk.channels.web.rejection import Rejection
from faqdesk.replicas.connection import REDIS_VARIABLE, redis_url

SECRET_VARIABLE = "FAQDESK_SECRET"
_SHORTEST_SECRET = 32
_HOW_TO_MAKE_ONE = "`openssl rand -hex 32` prints a good secret."


def load_secret(project: Path) -> str:
    """Give the secret from the environment, or else the project's own, made on first use."""
    source, secret = SECRET_VARIABLE, os.environ.get(SECRET_VARIABLE)
    if not secret and redis_url():
        raise InvalidConfigException(
            f"With {REDIS_VARIABLE}, give every replica the same {SECRET_VARIABLE}, or each would "
            f"refuse the others' visitors. {_HOW_TO_MAKE_ONE}"
        )
    if not secret:
        path = project / ".faqdesk" / "web-secret"
        try:
            source, secret = str(path), _stored_secret(path)
        except OSError as error:
            raise InvalidConfigException(
                f"Cannot keep a secret in {path}: {error.strerror}. Set {SECRET_VARIABLE} instead."
            ) from None
    if len(secret) < _SHORTEST_SECRET:
        raise InvalidConfigException(
            f"{source} must hold at least {_SHORTEST_SECRET} characters. {_HOW_TO_MAKE_ONE}"
        )
    return secret


def _stored_secret(path: Path) -> str:
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                # A project that `faqdesk init` did not make has no rule for this folder.
                (path.parent / ".gitignore").write_text("*\n")
                draft = path.with_suffix(".new")
                draft.touch(mode=0o600)
                draft.write_text(secrets.token_hex(32))
                draft.replace(path)
    return path.read_text().strip()


class Signer:
    def __init__(self, secret: str) -> None:
        self._serializer = URLSafeSerializer(secret, signer_kwargs={"key_derivation": "hmac"})

    def new_conversation(self) -> str:
        return self.sign(f"web-{uuid.uuid4().hex}", "conversation")

    def conversation(self, token: str) -> str:
        """Give the Rasa sender id that the token stands for."""
        try:
            return self._serializer.loads(token, salt="conversation")
        except BadData:
            raise Rejection(401, "bad_token", "Ask /conversation for a new token.") from None

    def sign(self, value: Any, kind: str, conversation: str = "") -> str:
        """Give a token that is good only as that kind, and only in that conversation."""
        return self._serializer.dumps(value, salt=kind + conversation)

    def read(self, token: str, kind: str, conversation: str) -> Any:
        try:
            return self._serializer.loads(token, salt=kind + conversation)
        except BadData:
            message = f"The bot gave out no such {kind} in this conversation."
            raise Rejection(400, "not_offered", message) from None
