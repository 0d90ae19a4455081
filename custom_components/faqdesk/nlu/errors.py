"""Hands faqdesk's errors to Rasa in the form that it prints without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from faqdesk_models.errors import FaqdeskError


@contextmanager
def reported_by(component: str) -> Iterator[None]:
    try:
        yield
    except FaqdeskError as error:
        raise InvalidConfigException(f"faqdesk.{component}: {error}") from None
