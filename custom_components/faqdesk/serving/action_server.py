"""The child process that runs the actions: `python -m faqdesk.serving.action_server SOCKET`."""

import logging
import os
import socket
import sys
import threading
from pathlib import Path

from rasa_sdk.endpoint import create_app

# rasa-sdk registers every action that has been imported, beside those of the package it is given.
import faqdesk_actions.hand_off.action
import faqdesk_actions.look_up.action  # noqa: F401
from faqdesk.monitoring.logs import configure_logs, mask_logs_of


def main(listener: socket.socket) -> None:
    configure_logs()
    logging.getLogger("rasa_sdk").setLevel(logging.WARNING)
    logging.getLogger("sanic").setLevel(logging.ERROR)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    has_own = Path("actions").is_dir() or Path("actions.py").is_file()
    app = create_app("actions" if has_own else "faqdesk_actions", cors_origins=None)
    mask_logs_of(app)
    app.run(sock=listener, access_log=False, motd=False)


def _exit_with_parent() -> None:
    """The parent holds the other end of standard input, which closes even if it is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])))
