"""Writes turns to the database off the event loop, many to a commit when many are waiting."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Engine

from faqdesk_actions.tables import events

_INSERT = events.insert()
_RETIRE = events.update().where(events.c.id.in_(sa.bindparam("rows"))).values(in_window=False)
_DELETE = events.delete().where(events.c.sender_id == sa.bindparam("sender"))


@dataclass(frozen=True)
class Change:
    added: list[dict[str, Any]]
    # The ids of the rows that leave the window
    retired: list[int]
    # The conversation whose rows all give way to the added ones
    replaced: str | None = None


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "database-writer")
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, change: Change) -> None:
        """Return once it is committed, or raise what kept it from that."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((change, committed))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write_waiting())
        await committed

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._commit_each, [change for change, _ in batch]
            )
            for (_, committed), error in zip(batch, errors, strict=True):
                if committed.cancelled():
                    continue
                if error:
                    committed.set_exception(error)
                else:
                    committed.set_result(None)

    def _commit_each(self, changes: list[Change]) -> list[Exception | None]:
        try:
            self._commit(changes)
        except Exception as error:  # noqa: BLE001 - each waiting turn raises it
            if len(changes) == 1 or _is_outage(error):
                return [error] * len(changes)
            # One conversation's row was refused, which must not fail the others.
            return [self._commit_each([change])[0] for change in changes]
        return [None] * len(changes)

    def _commit(self, changes: list[Change]) -> None:
        with self._engine.begin() as connection:
            if replaced := [{"sender": c.replaced} for c in changes if c.replaced is not None]:
                connection.execute(_DELETE, replaced)
            if retired := [row for change in changes for row in change.retired]:
                connection.execute(_RETIRE, {"rows": retired})
            if added := [row for change in changes for row in change.added]:
                connection.execute(_INSERT, added)


def _is_outage(error: Exception) -> bool:
    """Trying each alone would wait out as many time-outs, or repeat a commit that did arrive."""
    # PostgreSQL counts a value too large for an index among its operational errors.
    is_too_large = getattr(getattr(error, "orig", None), "pgcode", None) == "54000"
    outages = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)
    return isinstance(error, outages) and not is_too_large
