"""The owner's sheet of thumbs. Unlike Rasa's default tracker store, it outlives a restart."""

import csv
import os
from datetime import datetime, timezone
from pathlib import Path

from filelock import FileLock


class RatingsFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def add(self, rating: str, faq: str, message: str) -> None:
        """Append a row. No cell starts with a visitor's text, so none can be a formula."""
        now = datetime.now(timezone.utc).isoformat(timespec="seconds")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # Excel needs the byte order mark, which Python writes only at the start of the file.
        with (
            FileLock(f"{self._path}.lock"),
            self._path.open("a", encoding="utf-8-sig", newline="") as file,
        ):
            writer = csv.writer(file)
            if not file.tell():
                writer.writerow(["time", "rating", "faq", "message"])
            writer.writerow([now, rating, faq, message])
            file.flush()
            os.fsync(file.fileno())
