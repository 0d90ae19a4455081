"""Rasa's agent as `faqdesk serve` runs it: one for each model, which hides no failed save."""

import asyncio
import copy
import logging
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.http_interpreter import RasaNLUHttpInterpreter
from rasa.core.lock_store import LockStore
from rasa.core.processor import MessageProcessor
from rasa.core.tracker_store import TrackerStore
from rasa.core.utils import AvailableEndpoints
from rasa.engine.loader import load_predict_graph_runner
from rasa.engine.runner.interface import GraphRunner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.storage import ModelMetadata
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from faqdesk.channels.failures import BotFailed, noticing_hidden_failures
from faqdesk.serving.graph import DirectRunner
from faqdesk.serving.turns import FinishedTurn, TurnObserver
from faqdesk.storage.tracker_store import TrackerStore as WindowedStore

logger = logging.getLogger(__name__)

# Up to this many characters, a parse takes a few milliseconds, and a thread would only add to that.
LONG_MESSAGE = 160
_LOCK_POLL = 0.05  # Rasa's own is a whole second.

_long_messages = ThreadPoolExecutor(1, "long-messages")
_turn_trackers: ContextVar[list[DialogueStateTracker]] = ContextVar("faqdesk_turn_trackers")
_awaited_by: ContextVar[str | None] = ContextVar("faqdesk_awaited_by", default=None)


@dataclass
class Services:
    """What outlives a model."""

    endpoints: AvailableEndpoints
    tracker_store: TrackerStore
    lock_store: LockStore
    observers: list[TurnObserver] = field(default_factory=list)
    turns_in_progress: int = 0


class ServingAgent(Agent):
    def __init__(self, services: Services) -> None:
        endpoints = services.endpoints
        super().__init__(
            generator=endpoints.nlg,
            # The copy shares the connections. Its domain stays that of this agent's model.
            tracker_store=copy.copy(services.tracker_store),
            lock_store=services.lock_store,
            action_endpoint=endpoints.action,
            http_interpreter=RasaNLUHttpInterpreter(endpoints.nlu) if endpoints.nlu else None,
        )
        self._services = services

    @staticmethod
    def _create_tracker_store(store: TrackerStore, domain: Domain) -> TrackerStore:
        # Rasa's wrapper would carry on after a failure, and pile up the conversations in memory.
        return store

    def load_model(self, model_path: str | Path, fingerprint: str | None = None) -> None:
        self.processor = _Processor(
            model_path,
            self.tracker_store,
            self.lock_store,
            self.nlg,
            self.action_endpoint,
            http_interpreter=self.http_interpreter,
        )
        self.domain = self.tracker_store.domain = self.processor.domain
        self.nlg.responses = self.domain.responses
        if isinstance(store := self.tracker_store, WindowedStore):
            store.window = max(store.window, self.processor.graph_runner.turns_in_view)

    async def handle_message(self, message: UserMessage) -> list[dict[str, Any]] | None:
        started = time.perf_counter()
        trackers: list[DialogueStateTracker] = []
        _turn_trackers.set(trackers)
        error: Exception | None = None
        self._services.turns_in_progress += 1
        try:
            with noticing_hidden_failures() as hidden:
                async with self.lock_store.lock(message.sender_id, wait_time_in_seconds=_LOCK_POLL):
                    replies = await self.processor.handle_message(message)
            error = BotFailed(hidden[0]) if hidden else None
            return replies
        except Exception as failure:
            error = failure
            raise
        finally:
            self._services.turns_in_progress -= 1
            events = _events_of(message, trackers[0]) if trackers else []
            seconds = time.perf_counter() - started
            turn = FinishedTurn(message, events, self.model_name, seconds, error, _awaited_by.get())
            self._tell_observers(turn)

    def _tell_observers(self, turn: FinishedTurn) -> None:
        for observe in self._services.observers:
            try:
                observe(turn)
            except Exception:
                logger.exception("An observer of turns failed. The visitor's reply is unharmed.")


def _events_of(message: UserMessage, tracker: DialogueStateTracker) -> list[Event]:
    events = list(tracker.events)
    own = [e for e in events if isinstance(e, UserUttered) and e.message_id == message.message_id]
    return list(dropwhile(lambda event: event is not own[-1], events)) if own else []


class _Processor(MessageProcessor):
    @staticmethod
    def _load_model(archive: str | Path) -> tuple[str, ModelMetadata, GraphRunner]:
        with tempfile.TemporaryDirectory() as folder:
            metadata, runner = load_predict_graph_runner(
                Path(folder), Path(archive), LocalModelStorage, DirectRunner
            )
        return Path(archive).name, metadata, runner

    async def log_message(
        self, message: UserMessage, should_save_tracker: bool = True
    ) -> DialogueStateTracker:
        tracker = await super().log_message(message, should_save_tracker)
        _turn_trackers.get([]).append(tracker)
        _awaited_by.set(tracker.active_loop_name)
        return tracker

    async def parse_message(
        self,
        message: UserMessage,
        tracker: DialogueStateTracker | None = None,
        only_output_properties: bool = True,
    ) -> dict[str, Any]:
        parse = super().parse_message
        if self.http_interpreter or len(message.text or "") <= LONG_MESSAGE:
            return await parse(message, tracker, only_output_properties)
        return await asyncio.get_running_loop().run_in_executor(
            _long_messages, lambda: asyncio.run(parse(message, tracker, only_output_properties))
        )
