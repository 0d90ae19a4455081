"""Runs wrk, and reads back every request that got a response."""

import json
import signal
import subprocess
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_LONGEST_RUN = "5m"


@dataclass(frozen=True)
class Exchange:
    visitor: int
    sent: float
    received: float
    token: str
    id: str
    text: str | None  # None for the request that opens a conversation
    status: int
    body: str

    @property
    def is_answered(self) -> bool:
        return self.text is not None and self.status == 200

    @property
    def seconds(self) -> float:
        return self.received - self.sent


class Traffic:
    def __init__(self, output: Path) -> None:
        self._output = output
        self._position = 0
        self.exchanges: list[Exchange] = []
        self.without_response = 0

    def so_far(self) -> list[Exchange]:
        with self._output.open("rb") as file:
            file.seek(self._position)
            *whole_lines, _ = file.read().split(b"\n")
        for line in whole_lines:
            self._position += len(line) + 1
            if line.startswith(b"{"):
                request, _, body = line.decode().partition("\t")
                self.exchanges.append(Exchange(**json.loads(request), body=body))
            elif line.startswith(b"unanswered "):
                self.without_response = int(line.split()[1])
        return self.exchanges


@contextmanager
def visiting(
    url: str, scripts: Sequence[Sequence[str]], visitors: int, pause_ms: int, channel: str = "web"
) -> Iterator[Traffic]:
    """Keep visitors at the bot for the length of the block. Each draws scripts by its own seed."""
    with tempfile.TemporaryDirectory() as folder:
        plan, output = Path(folder, "scripts"), Path(folder, "output")
        plan.write_text("".join("\t".join(map(json.dumps, texts)) + "\n" for texts in scripts))
        # A Lua state belongs to a thread, so a visitor needs a thread of its own.
        command = ["wrk", f"-t{visitors}", f"-c{visitors}", f"-d{_LONGEST_RUN}", "--timeout=70s"]
        command += ["-s", str(Path(__file__).with_name("visitors.lua")), url]
        command += ["--", channel, uuid.uuid4().hex[:8], str(pause_ms), str(plan)]
        with output.open("w") as file:
            wrk = subprocess.Popen(command, stdout=file)
        traffic = Traffic(output)
        try:
            yield traffic
        finally:
            wrk.send_signal(signal.SIGINT)
            wrk.wait()
        traffic.so_far()
