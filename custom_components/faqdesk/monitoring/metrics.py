"""Prometheus metrics, on a port of their own, so that no proxy passes them on by mistake."""

import logging
import os
from collections.abc import Iterator
from urllib.parse import urlsplit

from prometheus_client import REGISTRY, Counter, Histogram, disable_created_metrics
from prometheus_client import start_http_server as start_listening
from prometheus_client.core import CounterMetricFamily, InfoMetricFamily, Metric
from prometheus_client.registry import Collector

from faqdesk.monitoring.requests import FinishedRequest, after_each_request
from faqdesk.nlu.parse_data import outcome_of
from faqdesk.serving.live_model import LiveModel
from faqdesk.serving.running import RunningBot
from faqdesk.serving.turns import FinishedTurn
from faqdesk_models.errors import OptionError

METRICS_VARIABLE = "FAQDESK_METRICS"
_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30)

_requests = Counter("faqdesk_requests", "HTTP responses.", ["route", "status", "error"])
_request_seconds = Histogram(
    "faqdesk_request_seconds", "Time to a response.", ["route"], buckets=_BUCKETS
)
_turns = Counter("faqdesk_turns", "Messages by what came of them.", ["channel", "outcome"])
_turn_seconds = Histogram(
    "faqdesk_turn_seconds", "Time to handle and store a message.", ["channel"], buckets=_BUCKETS
)
_logged_errors = Counter("faqdesk_logged_errors", "Log lines of level ERROR.", ["logger"])


def serve_metrics(bot: RunningBot) -> None:
    if not (address := os.environ.get(METRICS_VARIABLE, "").strip()):
        return
    listen(address)
    disable_created_metrics()
    channels = {channel.name() for channel in getattr(bot.app.ctx, "input_channels", ())}
    after_each_request(bot.app, _count_request)
    bot.after_each_turn(lambda turn: _count_turn(turn, channels))
    logging.getLogger().addHandler(_ErrorCounter(logging.ERROR))
    REGISTRY.register(_ModelCollector(bot.model))


def listen(address: str) -> None:
    """A port alone is one on loopback."""
    try:
        parts = urlsplit(f"//{address}" if ":" in address else f"//:{address}")
        if not parts.port:
            raise ValueError("it has no port")
        start_listening(parts.port, parts.hostname or "127.0.0.1")
    except (ValueError, OSError) as error:
        raise OptionError(
            f"{METRICS_VARIABLE} is {address!r}, which cannot be used: {error}. "
            "Give a free port, like 9105, or an address and a port, like 0.0.0.0:9105."
        ) from None


def _count_request(request: FinishedRequest) -> None:
    _requests.labels(request.route, request.status, request.error).inc()
    _request_seconds.labels(request.route).observe(request.seconds)


def _count_turn(turn: FinishedTurn, channels: set[str]) -> None:
    # A REST caller can name any channel, and each name would stay in memory.
    channel = turn.message.input_channel if turn.message.input_channel in channels else "other"
    if turn.error or turn.asked is None:
        outcome = "error"
    elif turn.is_reply_to_the_bot:
        outcome = "reply"
    else:
        outcome = outcome_of(turn.asked.parse_data).name.lower()
    _turns.labels(channel, outcome).inc()
    _turn_seconds.labels(channel).observe(turn.seconds)


class _ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _logged_errors.labels(record.name).inc()


class _ModelCollector(Collector):
    def __init__(self, model: LiveModel) -> None:
        self._model = model

    def collect(self) -> Iterator[Metric]:
        if agent := getattr(self._model, "agent", None):
            version = {"name": agent.model_name, "id": agent.model_id}
            yield InfoMetricFamily("faqdesk_model", "The model that answers.", version)
        rejections = self._model.rejections
        yield CounterMetricFamily("faqdesk_rejected_models", "Models that failed.", rejections)
