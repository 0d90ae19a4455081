"""Puts each finished turn into the question log, a moment after the visitor has their reply."""

import asyncio
import logging
import os
from collections import deque
from dataclasses import replace
from datetime import datetime

from sqlalchemy.exc import SQLAlchemyError

from faqdesk.nlu.parse_data import outcome_of, ranking_of
from faqdesk.questions.log import Asked, Pressed, QuestionLog
from faqdesk.questions.masking import masked
from faqdesk.serving.running import RunningBot
from faqdesk.serving.turns import FinishedTurn
from faqdesk_actions.database import cause_of
from faqdesk_models.corpus import FAQ_INTENT
from faqdesk_models.errors import OptionError
from faqdesk_models.inference.decision import MAX_SUGGESTIONS
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.sheets.table import tidy
from faqdesk_models.text.normalize import question_key

logger = logging.getLogger(__name__)

LOG_VARIABLE = "FAQDESK_QUESTION_LOG"
MOST_CHARACTERS = 500
# Far more is masked than is kept, so that the cut leaves no half of a number or an address.
_MOST_READ = 4 * MOST_CHARACTERS
_LONGEST_ID = 255
_MOST_UNWRITTEN = 10_000
_PAUSE_SECONDS, _RETRY_SECONDS = 0.5, 5


def is_log_on() -> bool:
    setting = os.environ.get(LOG_VARIABLE, "").strip().lower() or "on"
    if setting not in ("on", "off"):
        raise OptionError(f"{LOG_VARIABLE} is {setting!r}. Set it to on or off.")
    return setting == "on"


def record_questions(bot: RunningBot) -> None:
    if is_log_on():
        recorder = Recorder(QuestionLog(bot.database))
        bot.after_each_turn(recorder.note)
        bot.in_background(recorder.keep_writing)


class Recorder:
    def __init__(self, log: QuestionLog) -> None:
        self._log = log
        self._unwritten: deque[Asked | Pressed] = deque(maxlen=_MOST_UNWRITTEN)

    def note(self, turn: FinishedTurn) -> None:
        if entry := _entry_of(turn):
            self._unwritten.append(entry)

    async def keep_writing(self) -> None:
        try:
            while True:
                await asyncio.sleep(_PAUSE_SECONDS if await self.write() else _RETRY_SECONDS)
        finally:
            await self.write()

    async def write(self) -> bool:
        """Write what waits. If the database fails, keep it for the next time and give False."""
        batch = list(self._unwritten)
        self._unwritten.clear()
        try:
            if batch:
                await asyncio.to_thread(self._add, batch)
        except SQLAlchemyError as error:
            logger.warning("The question log waits for the database: %s.", cause_of(error))
            self._unwritten = deque([*batch, *self._unwritten], maxlen=_MOST_UNWRITTEN)
            return False
        return True

    def _add(self, batch: list[Asked | Pressed]) -> None:
        entries = [replace(e, text=_kept(e.text)) if isinstance(e, Asked) else e for e in batch]
        self._log.add([e for e in entries if isinstance(e, Pressed) or question_key(e.text)])


def _kept(text: str) -> str:
    return masked(" ".join(tidy(text).split()))[:MOST_CHARACTERS].strip()


def _entry_of(turn: FinishedTurn) -> Asked | Pressed | None:
    asked, conversation = turn.asked, turn.message.sender_id
    if asked is None or turn.error or turn.is_reply_to_the_bot:
        return None
    if len(conversation) > _LONGEST_ID or not conversation.isprintable():
        return None  # A database may refuse such a row, and the whole batch with it.
    text, message_id = (asked.text or "")[:_MOST_READ], turn.message.message_id
    if text.startswith("/"):
        is_press = text.startswith(f"/{FAQ_INTENT}/")
        return Pressed(conversation, message_id, text[1:]) if is_press else None
    outcome, ranking = outcome_of(asked.parse_data), ranking_of(asked.parse_data)
    return Asked(
        datetime.utcnow(),
        conversation,
        tidy(str(turn.message.input_channel))[:_LONGEST_ID],
        message_id,
        text,
        turn.model,
        outcome,
        [choice for choice in ranking if choice.name.startswith(f"{FAQ_INTENT}/")][
            :MAX_SUGGESTIONS
        ],
        ranking[0].name if ranking and outcome is Outcome.ANSWER else None,
    )
