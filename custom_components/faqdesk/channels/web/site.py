"""All that the browser fetches, built once for each model: the script and the sample page."""

import gzip
import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files

from jinja2 import Template
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from faqdesk.channels import markdown
from faqdesk.channels.web.settings import WebSettings
from faqdesk.channels.web.typeahead import Typeahead
from faqdesk.channels.words import WORDS, spoken_language

_SCRIPTS = ("dom.js", "client.js", "typeahead.js", "messages.js", "widget.js")
_PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src * data:"
)


def _source(name: str) -> str:
    return (files("faqdesk.channels.web") / "static" / name).read_text(encoding="utf-8")


def text_color_on(color: str) -> str:
    """Give black or white, whichever has the higher WCAG contrast. One always reaches 4.5."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(color[1:]))
    )
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return "#ffffff" if 1.05 / (luminance + 0.05) >= 4.5 else "#000000"


class Asset:
    def __init__(self, text: str, content_type: str) -> None:
        self._plain = text.encode()
        self._gzipped = gzip.compress(self._plain, mtime=0)
        self._content_type = f"{content_type}; charset=utf-8"
        self._tag = f'W/"{hashlib.sha256(self._plain).hexdigest()[:20]}"'

    def serve(self, request: Request) -> HTTPResponse:
        headers = {
            "ETag": self._tag,
            # Browsers ask again each time, so a changed setting shows at once.
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": _PAGE_POLICY,
            "Cross-Origin-Resource-Policy": "cross-origin",
            "X-Content-Type-Options": "nosniff",
        }
        if self._tag in request.headers.get("if-none-match", ""):
            return response.empty(304, headers)
        body = self._plain
        if "gzip" in request.headers.get("accept-encoding", ""):
            body, headers["Content-Encoding"] = self._gzipped, "gzip"
        return response.raw(body, headers=headers, content_type=self._content_type)


@dataclass
class Site:
    settings: WebSettings
    bot_language: str | None
    questions: list[str]

    def __post_init__(self) -> None:
        self.language = spoken_language(self.bot_language)
        self.words = WORDS[self.language]
        self.title = self.settings.title or self.words["title"]
        # A picked question is sent as text, so it has to fit in a message.
        self.questions = [q for q in self.questions if len(q) <= self.settings.max_message_length]

    @cached_property
    def typeahead(self) -> Typeahead:
        return Typeahead(self.questions)

    @cached_property
    def script(self) -> Asset:
        settings = self.settings
        starters = self._sample(3) if settings.starters is None else settings.starters
        config = {
            "language": self.language,
            "contentLanguage": self.bot_language or self.language,
            "words": self.words,
            "title": self.title,
            "greeting": markdown.parse(settings.greeting or self.words["greeting"]),
            "starters": starters,
            "theme": settings.theme,
            "maxLength": settings.max_message_length,
            "timeout": settings.timeout,
            "css": re.sub(r"\s+", " ", self._with_colors("widget.css")),
        }
        parts = [f"const config = {json.dumps(config)};", *map(_source, _SCRIPTS)]
        # One function around the files keeps their names out of the page's globals.
        return Asset('(() => {\n"use strict";\n' + "\n".join(parts) + "})();\n", "text/javascript")

    @cached_property
    def demo_page(self) -> Asset:
        page = Template(_source("demo.html"), autoescape=True).render(
            title=self.title,
            language=self.bot_language or self.language,
            questions=self._sample(6),
        )
        return Asset(page, "text/html")

    @cached_property
    def demo_style(self) -> Asset:
        return Asset(self._with_colors("demo.css"), "text/css")

    def _sample(self, count: int) -> list[str]:
        """Spread out, since the questions come sorted by id and neighbours are alike."""
        step = max(1, len(self.questions) // count)
        return self.questions[step // 2 :: step][:count]

    def _with_colors(self, stylesheet: str) -> str:
        color = self.settings.color
        colors = f".faqdesk {{ --accent: {color}; --on-accent: {text_color_on(color)}; }}\n"
        return colors + _source(stylesheet)
