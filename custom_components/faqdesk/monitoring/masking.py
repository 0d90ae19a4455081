"""Cuts a library's message down to the words that stand in its source code.

Rasa formats slots, entities and whole messages into its log lines and exceptions. No list of those
places would stay complete, so everything that was filled in at run time is left out.
"""

import os
import re
import sqlite3
import traceback
from collections.abc import Iterable
from types import FrameType

import psycopg2
import redis
from sqlalchemy.exc import StatementError

from faqdesk_actions.database import cause_of
from faqdesk_models.errors import FaqdeskError

MASK = "…"
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[\d.]*[sdrf]")
_SHORTEST_PHRASE = 8
# These tell of a connection or a disk, never of a row.
_OUTAGES = (sqlite3.OperationalError, psycopg2.OperationalError, redis.ConnectionError)


def mask(message: str, stack: Iterable[tuple[FrameType, int]]) -> str:
    """Keep those phrases of the message that are string literals of a function on the stack."""
    codes = {frame.f_code for frame, _ in stack}
    literals = {value for code in codes for value in code.co_consts if isinstance(value, str)}
    if not message or message in literals:
        return message
    phrases = [
        phrase
        for literal in literals
        for phrase in _PLACEHOLDER.split(literal)
        # A single word, such as a dictionary's key, could be the visitor's too.
        if len(phrase) >= _SHORTEST_PHRASE and " " in phrase and phrase in message
    ]
    if not phrases:
        return MASK
    longest_first = sorted(phrases, key=len, reverse=True)
    parts = re.split(f"({'|'.join(map(re.escape, longest_first))})", message)
    return "".join(part if at % 2 else part and MASK for at, part in enumerate(parts))


def masked_error(error: BaseException) -> str:
    """Give the error's type, and as much of its message as is safe."""
    if isinstance(error, StatementError) and error.orig is not None:
        return masked_error(error.orig)
    if isinstance(error, FaqdeskError):
        message = str(error)
    elif isinstance(error, _OUTAGES):
        message = cause_of(error)
    elif isinstance(error, OSError) and isinstance(error.errno, int):
        message = os.strerror(error.errno)
    else:
        message = mask(str(error), traceback.walk_tb(error.__traceback__))
    return f"{type(error).__name__}: {message}"


def masked_traceback(error: BaseException) -> str:
    """Give the lines of code that led to the error and to its causes, the first cause first."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ if link.__suppress_context__ else link.__context__
    return "\n".join(
        "Traceback (most recent call last):\n"
        + "".join(traceback.format_tb(link.__traceback__))
        + masked_error(link)
        for link in reversed(chain)
    )
