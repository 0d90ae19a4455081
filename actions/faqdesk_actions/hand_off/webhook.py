"""Posts stored tickets to the owner's webhook, until it has taken each one."""

import logging
import os
import threading
import time
from datetime import timedelta
from pathlib import Path

import requests
from sqlalchemy.engine import Row
from sqlalchemy.exc import SQLAlchemyError

from faqdesk_actions.database import cause_of, open_database
from faqdesk_actions.hand_off.tickets import Tickets, as_json
from faqdesk_models.errors import FaqdeskError, OptionError

logger = logging.getLogger(__name__)

WEBHOOK_VARIABLE = "FAQDESK_TICKET_WEBHOOK"
_TIMEOUT = 10
_LEASE = timedelta(seconds=3 * _TIMEOUT)
_LONGEST_WAIT = 300


def webhook_url() -> str | None:
    url = os.environ.get(WEBHOOK_VARIABLE, "").strip()
    if not url:
        return None
    try:
        requests.Session().get_adapter(requests.Request("POST", url).prepare().url or "")
    except requests.RequestException:
        raise OptionError(
            f"{WEBHOOK_VARIABLE} is no web address. Write it like https://example.com/tickets."
        ) from None
    return url


def start_delivering(project: Path, url: str) -> None:
    threading.Thread(target=_keep_delivering, args=(project, url), daemon=True).start()


def _keep_delivering(project: Path, url: str) -> None:
    while True:
        try:
            deliver_due(Tickets(open_database(project)), url)
        except (FaqdeskError, SQLAlchemyError) as error:
            logger.error("Tickets cannot be read for the webhook: %s", cause_of(error))
            time.sleep(10)
        time.sleep(1)


def deliver_due(tickets: Tickets, url: str) -> None:
    while ticket := tickets.claim_due(_LEASE):
        if failure := _post(ticket, url):
            wait = min(2 ** (ticket.attempts + 1), _LONGEST_WAIT)
            tickets.postpone(ticket, timedelta(seconds=wait))
            logger.warning(
                "The webhook did not take ticket %d (%s). The next try is in %d s.",
                *(ticket.number, failure, wait),
            )
        else:
            tickets.mark_delivered(ticket)


def _post(ticket: Row, url: str) -> str | None:
    """Give the cause of a failure, without the address, which often holds a secret."""
    try:
        # Following a redirect would turn the POST into a GET, whose 200 means nothing.
        with requests.post(
            url,
            json=as_json(ticket),
            headers={"Idempotency-Key": ticket.id},
            timeout=_TIMEOUT,
            allow_redirects=False,
            stream=True,
        ) as response:
            return None if 200 <= response.status_code < 300 else f"status {response.status_code}"
    except (OSError, ValueError) as error:
        return type(error).__name__
