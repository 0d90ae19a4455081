"""Brings out the failures that Rasa only logs.

Rasa carries on after an action raises or the tracker store fails, and tells the channel nothing.
Its log record is the only trace, so a filter notes that record for the request in progress.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_noticed: ContextVar[list[str] | None] = ContextVar("faqdesk_failures", default=None)


class BotFailed(Exception):
    """The bot did not finish a turn, or did not store it."""


def _notice_action(record: logging.LogRecord) -> bool:
    # The processor logs a traceback in one place only: where an action raised.
    if record.exc_info and record.levelno >= logging.ERROR:
        _note("an action failed")
    return True


def _notice_store(record: logging.LogRecord) -> bool:
    if record.levelno >= logging.ERROR:
        _note("the tracker store failed")
    return True


def _note(cause: str) -> None:
    noticed = _noticed.get()
    if noticed is not None:
        noticed.append(cause)


@contextmanager
def noticing_hidden_failures() -> Iterator[list[str]]:
    """Give a list that fills with the failures that Rasa swallows inside the block."""
    noticed: list[str] = []
    token = _noticed.set(noticed)
    try:
        yield noticed
    finally:
        _noticed.reset(token)
        for cause in noticed:
            _note(cause)  # for a block around this one


@contextmanager
def raising_hidden_failures() -> Iterator[None]:
    """Raise `BotFailed` at the end of the block if Rasa swallowed a failure inside it."""
    with noticing_hidden_failures() as noticed:
        yield
    if noticed:
        raise BotFailed(noticed[0])


logging.getLogger("rasa.core.processor").addFilter(_notice_action)
logging.getLogger("rasa.core.tracker_store").addFilter(_notice_store)
