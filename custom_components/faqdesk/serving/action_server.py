"""The child process that runs the actions: `python -m faqdesk.serving.action_server SOCKET`."""

import logging
import socket
import sys
from pathlib import Path

from rasa_sdk.endpoint import create_app

# rasa-sdk registers every action that has been imported, beside those of the package it is given.
import faqdesk_actions.hand_off.action
import faqdesk_actions.look_up.action  # noqa: F401
from faqdesk.monitoring.logs import configure_logs, mask_logs_of
from faqdesk.parent import exit_with_parent


def main(listener: socket.socket) -> None:
    configure_logs()
    logging.getLogger("rasa_sdk").setLevel(logging.WARNING)
    logging.getLogger("sanic").setLevel(logging.ERROR)
    exit_with_parent()
    has_own = Path("actions").is_dir() or Path("actions.py").is_file()
    app = create_app("actions" if has_own else "faqdesk_actions", cors_origins=None)
    mask_logs_of(app)
    app.run(sock=listener, access_log=False, motd=False)


if __name__ == "__main__":
    main(socket.socket(fileno=int(sys.argv[1])))
