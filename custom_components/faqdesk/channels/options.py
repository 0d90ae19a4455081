"""A channel's block in credentials.yml, checked once at start-up."""

from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from rasa.shared.exceptions import InvalidConfigException

Options = TypeVar("Options", bound=BaseModel)


def read_options(model: type[Options], block: Any, channel: str) -> Options:
    """Give the checked options, or an error that Rasa prints without a traceback."""
    where = f"faqdesk.{channel} in credentials.yml"
    if block is None:
        block = {}
    if not isinstance(block, dict):
        raise InvalidConfigException(f"{where} takes `name: value` lines.")
    known = list(model.__fields__)
    for name in block:
        if name not in known:
            nearest = get_close_matches(str(name), known, n=1, cutoff=0)[0]
            raise InvalidConfigException(
                f"{where} has no setting {name!r}. Did you mean {nearest!r}? "
                f"It has: {', '.join(known)}."
            )
    try:
        return model.parse_obj(block)
    except ValidationError as error:
        problems = "; ".join(f"{item['loc'][0]}: {item['msg']}" for item in error.errors())
        raise InvalidConfigException(f"{where}: {problems}.") from None
