"""One request to a page, and the ways to answer it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

import jinja2
from sanic import response
from sanic.response import HTTPResponse

from faqdesk.channels import markdown
from faqdesk.review.book import Contents
from faqdesk.review.desk import Desk
from faqdesk.review.editing import name_of
from faqdesk.review.history import decisions
from faqdesk_models.sheets.problems import counted
from faqdesk_models.sheets.table import tidy

PAGE_SIZE = 50


def _gist(answer: str, most: int | None = 300) -> str:
    """Give an answer's start on one line, without its Markdown."""
    return " ".join(markdown.plain_text(markdown.parse(line)) for line in answer[:most].split("\n"))


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    counted=counted,
    markdown=markdown.parse,
    gist=_gist,
    conflict_name=name_of,
    total=Counter.total,
)


def link(page: str, /, **query: object) -> str:
    """Links are relative, and all pages are in one folder, so a proxy may put that anywhere."""
    given = urlencode({name: value for name, value in query.items() if value})
    return f"./{page}?{given}" if given else f"./{page}"


def render(template: str, status: int = 200, **values: Any) -> HTTPResponse:
    page = _TEMPLATES.get_template(f"{template}.html").render(link=link, **values)
    return response.html(page.encode(errors="replace"), status)


def redirect(page: str, anchor: str = "", /, **query: object) -> HTTPResponse:
    return response.empty(303, {"Location": link(page, **query) + (anchor and f"#{anchor}")})


def download(content: bytes, name: str, content_type: str) -> HTTPResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return response.raw(content, headers=headers, content_type=content_type)


@dataclass
class Visit:
    """A signed-in owner's request. Its fields are the form's, or else the address's."""

    desk: Desk
    fields: dict[str, list[str]]
    token: str

    def all(self, name: str) -> list[str]:
        return [tidy(value) for value in self.fields.get(name, ())]

    def get(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def number(self, name: str) -> int:
        """Give 0 for anything but a whole number that a database can hold."""
        return int(given) if re.fullmatch("[0-9]{1,9}", given := self.get(name)) else 0

    @property
    def skipped(self) -> int:
        return self.number("page") * PAGE_SIZE

    @cached_property
    def contents(self) -> Contents:
        return self.desk.book.read()

    def page(self, template: str, status: int = 200, /, **values: Any) -> HTTPResponse:
        desk, done = self.desk, self.get("done")
        shared = {
            "visit": self,
            "contents": self.contents,
            "language": desk.bot.model.agent.processor.model_metadata.language or "",
            "unpublished": desk.unpublished(self.contents),
            "open_tickets": desk.tickets.count(closed=False),
            "done": next(iter(decisions(self.contents, desk.log, done)), None) if done else None,
            "page_size": PAGE_SIZE,
            "error": "",
        }
        return render(template, status, **shared | values)
