"""Starts and follows the training process. One runs at a time, across all replicas."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from faqdesk.review.publishing.run import Run, folder_in
from faqdesk_models.errors import ArchiveError, FaqdeskError

_PROGRESS = re.compile(r"Training the FAQ model: +(\d+)%")
_LAST_LINES = 12


class BusyError(FaqdeskError):
    pass


class Trainer:
    def __init__(self, project: Path) -> None:
        self._project = project
        self._folder = folder_in(project)
        self._models = self._folder / "models"
        self._log = self._folder / "train.log"

    def status(self) -> Run:
        if not (run := Run.load(self._folder)).is_busy:
            return run
        with suppress(BusyError), self._alone(wait=0):
            if (run := Run.load(self._folder)).is_busy:
                run = replace(run, stage="failed", failure="The bot was stopped during training.")
            return run
        trained = int(next(reversed(_PROGRESS.findall(self._printed())), 0))
        return replace(run, percent=90 if run.stage == "comparing" else 5 + trained * 4 // 5)

    def start(self, live: Path, version: str) -> None:
        with ExitStack() as held:
            held.enter_context(self._alone())
            self._remove_model()
            Run("training", secrets.token_hex(8), live.name, version).save(self._folder)
            # One core stays free for the bot.
            threads = {"OMP_NUM_THREADS": str(max(1, (os.cpu_count() or 1) - 1))}
            with self._log.open("wb") as log:
                child = subprocess.Popen(
                    [sys.executable, "-m", f"{__package__}.job", live, self._models],
                    cwd=self._project,
                    env=threads | os.environ,
                    stdin=subprocess.PIPE,  # It ends when this closes, as the bot ends.
                    stdout=log,
                    stderr=log,
                )
            threading.Thread(target=self._follow, args=(child, held.pop_all()), daemon=True).start()

    def go_live(self, run_id: str, live: str, swap: Callable[[Path], None]) -> None:
        with self._alone():
            run = Run.load(self._folder)
            if (run.id, run.stage) == (run_id, "live"):
                return  # a second click
            if (run.id, run.stage) != (run_id, "ready"):
                raise FaqdeskError("That training has been replaced or discarded.")
            if run.against != live:
                raise FaqdeskError("Another model went live after this comparison. Train again.")
            try:
                swap(self._models / run.archive)
            except ArchiveError as error:
                replace(run, stage="failed", failure=str(error)).save(self._folder)
            else:
                replace(run, stage="live").save(self._folder)
            self._remove_model()

    def discard(self, run_id: str) -> None:
        with self._alone():
            if Run.load(self._folder).id == run_id:
                Run().save(self._folder)
                self._remove_model()

    def _follow(self, child: subprocess.Popen[bytes], held: ExitStack) -> None:
        """The child takes seconds to exit, and the page must offer no button until it has."""
        with held:
            status = child.wait()
            run = Run.load(self._folder)
            if not run.failure and (status or run.stage != "comparing"):
                run = replace(run, failure=self._last_words(status))
            replace(run, stage="failed" if run.failure else "ready").save(self._folder)

    def _last_words(self, status: int) -> str:
        lines = [one for one in self._printed().splitlines() if not _PROGRESS.search(one)]
        ending = f"The training ended with status {status}."
        if status == -9:
            ending += " The machine may have run out of memory."
        return "\n".join([*lines[-_LAST_LINES:], ending])

    @contextmanager
    def _alone(self, wait: float = 2) -> Iterator[None]:
        """The system frees the lock when its process dies, so none is ever left behind."""
        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self._folder / "lock", thread_local=False).acquire(wait)
        except Timeout:
            raise BusyError("A model is being trained or published. Wait for it.") from None
        with lock:
            yield

    def _printed(self) -> str:
        return self._log.read_text(errors="replace") if self._log.exists() else ""

    def _remove_model(self) -> None:
        shutil.rmtree(self._models, ignore_errors=True)
