"""One format for every log line of a process: ours, Rasa's, Sanic's, and Python's warnings."""

import json
import logging
import os
import sys
import threading
import traceback
import warnings
from datetime import datetime, timezone
from typing import Any

import structlog
from sanic import Sanic
from sanic.request import Request
from sqlalchemy.exc import SQLAlchemyError
from structlog.typing import EventDict

from faqdesk.monitoring.masking import mask, masked_error, masked_traceback
from faqdesk_models.errors import OptionError

# `actions` is the project's own code, whose author chose what it logs.
_UNMASKED_LOGGERS = {"faqdesk", "faqdesk_actions", "faqdesk_models", "actions"}


class LogFormatter(logging.Formatter):
    """A record's `fields`, given as `extra`, become keys of the JSON."""

    # Until the first request there is no visitor's text, and a failed start must be told in full.
    masking = False

    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, timezone.utc)
        message, fields = self._contents(record)
        if record.exc_info and (error := record.exc_info[1]):
            fields["exception"] = (
                masked_traceback(error) if self.masking else self.formatException(record.exc_info)
            )
        if self._as_json:
            head = {"time": time.isoformat(timespec="milliseconds"), "level": record.levelname}
            line = fields | head | {"logger": record.name, "message": message}
            return json.dumps(line, default=str)
        head_line = f"{time.astimezone():%F %T} {record.levelname:8} {record.name}  - {message}"
        trace = fields.pop("exception", None)
        line_text = " ".join([head_line, *(f"{key}={value}" for key, value in fields.items())])
        return f"{line_text}\n{trace}" if trace else line_text

    def _contents(self, record: logging.LogRecord) -> tuple[str, dict[str, Any]]:
        fields = dict(getattr(record, "fields", {}))
        if not self.masking:
            return record.getMessage(), fields
        if record.name.partition(".")[0] not in _UNMASKED_LOGGERS:
            return mask(record.getMessage(), traceback.walk_stack(sys._getframe())), {}
        if isinstance(record.args, tuple):
            # A database quotes the row that it refused.
            record.args = tuple(
                masked_error(one) if isinstance(one, SQLAlchemyError) else one
                for one in record.args
            )
        return record.getMessage(), fields


def logs_are_json() -> bool:
    return _choice("FAQDESK_LOG_FORMAT", "text", "json") == "json"


def configure_logs() -> None:
    level = _choice("LOG_LEVEL", "info", "debug", "warning", "error").upper()
    handler = logging.StreamHandler()
    handler.setFormatter(LogFormatter(logs_are_json()))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # Rasa cuts Sanic's and Socket.IO's loggers off from the root, and so their lines end here.
    logging.lastResort = handler
    warnings.showwarning = _log_warning
    threading.excepthook = _log_crash
    structlog.configure(
        processors=[_as_record],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(logging.getLevelName(level)),
        cache_logger_on_first_use=True,
    )


def mask_logs_of(app: Sanic) -> None:
    if _choice("FAQDESK_LOG_MASKING", "on", "off") == "on":

        @app.on_request
        def start_masking(request: Request) -> None:
            LogFormatter.masking = True


def _choice(variable: str, default: str, *others: str) -> str:
    value = os.environ.get(variable, "").strip().lower() or default
    if value not in (default, *others):
        raise OptionError(f"{variable} is {value!r}. Choose from: {', '.join((default, *others))}.")
    return value


def _as_record(logger: Any, method: str, event: EventDict) -> Any:
    """Hand a structlog event to `logging`. Rasa's own set-up would print each frame's variables."""
    message, error = event.pop("event", ""), event.pop("exc_info", None)
    return (message,), {"exc_info": error, "extra": {"fields": event}}


def _log_warning(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> None:
    logging.getLogger("py.warnings").warning("%s", message)


def _log_crash(crash: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("A thread crashed.", exc_info=crash.exc_value)
