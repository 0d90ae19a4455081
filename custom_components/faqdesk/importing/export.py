"""FAQs as Rasa YAML."""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

import yaml

from faqdesk.importing.domain import add_to_domain
from faqdesk.importing.responses import responses_of
from faqdesk_models.corpus import Example
from faqdesk_models.sheets import Faq
from faqdesk_models.sheets.markup import write_markup

# Rasa takes more for markup than a sheet does, and has no way to escape a bracket.
_LIKE_MARKUP = re.compile(r"\][(\[{]|\[[^\]]*\[")
# These read the same, and Unicode normalisation turns them back before the model sees them.
_WIDE_BRACKETS = str.maketrans("[]", "［］")


class _Lines(str):
    style = "|"


class _Quoted(str):
    """Without quotes, Rasa would read 1e3 as a number and ${HOME} as a variable."""

    style = '"'


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _Lines | _Quoted):
            return self.represent_scalar("tag:yaml.org,2002:str", str(data), data.style)
        return super().represent_data(data)


def as_rasa_yaml(faqs: Sequence[Faq]) -> str:
    responses = responses_of(faqs)
    for (response,) in responses.values():
        response["text"] = _Quoted(response["text"])
    document = {"version": _Quoted("3.1"), "nlu": [_intent(faq) for faq in faqs]}
    return _heading(faqs) + yaml.dump(
        document | {"responses": responses},
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        width=float("inf"),
    )


def _heading(faqs: Sequence[Faq]) -> str:
    declared = yaml.safe_dump(add_to_domain({}, faqs), allow_unicode=True, sort_keys=False)
    # Rasa reads a question's C:\users as a Unicode escape, unless the file is not all ASCII.
    heading = "Written by “faqdesk export”. Without the importer, the domain should also list:\n"
    return textwrap.indent(heading + declared, "# ")


def _intent(faq: Faq) -> dict[str, Any]:
    topic = {"metadata": {"topic": _Quoted(faq.topic)}} if faq.topic else {}
    examples = _Lines("".join(f"- {marked_up(example)}\n" for example in faq.examples))
    return {"intent": faq.label, **topic, "examples": examples}


def marked_up(example: Example) -> str:
    text = example.text
    if example.entities or _LIKE_MARKUP.search(text):
        text = text.translate(_WIDE_BRACKETS)
    return write_markup(text, example.entities)
