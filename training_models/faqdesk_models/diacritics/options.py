"""The restorer's one option."""

from collections.abc import Mapping
from typing import Any

from faqdesk_models.errors import OptionError
from faqdesk_models.options import reject_unknown

HYBRID, SEQ2SEQ = ARCHITECTURES = ("hybrid", "seq2seq")


def architecture_in(options: Mapping[str, Any]) -> str:
    reject_unknown(options, ["architecture"])
    return checked(options.get("architecture", HYBRID))


def checked(architecture: Any) -> str:
    if architecture not in ARCHITECTURES:
        raise OptionError(
            f"'architecture' is {architecture!r}, but must be one of {', '.join(ARCHITECTURES)}."
        )
    return architecture
