"""For a child process of the bot, which must not outlive it."""

import os
import sys
import threading


def exit_with_parent() -> None:
    """The parent holds the other end of standard input, which closes even if it is killed."""

    def wait() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()
