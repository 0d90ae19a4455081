"""Markdown as Telegram takes it: plain text, with ranges ("entities") that carry the styles.

Unlike Telegram's own Markdown and HTML, ranges need no escaping and survive a cut at any place.
"""

from dataclasses import dataclass, field
from typing import Any

from faqdesk.channels import markdown
from faqdesk.channels.markdown import Element, Node

MESSAGE_LIMIT = 4096
_STYLES = {"strong": "bold", "em": "italic", "s": "strikethrough", "code": "code", "pre": "pre"}
_BLOCKS = {"p", "pre", "blockquote", "ul", "ol", "table", "hr"}


def _units(text: str) -> int:
    """Give the length as Telegram counts it, in UTF-16 code units."""
    return len(text.encode("utf-16-le")) // 2


@dataclass
class _Writer:
    text: str = ""
    styles: list[tuple[int, int, dict[str, str]]] = field(default_factory=list)

    def write(self, nodes: list[Node], depth: int = 0) -> None:
        for position, node in enumerate(nodes):
            if isinstance(node, str):
                self.text += node
                continue
            if node["tag"] in _BLOCKS and position:
                self.text += "\n" if depth else "\n\n"
            self._write_element(node, depth)

    def _write_element(self, node: Element, depth: int) -> None:
        tag, attrs, children = node["tag"], node["attrs"], node["children"]
        start = len(self.text)
        if tag in ("ul", "ol"):
            for position, item in enumerate(children):
                number = "" if isinstance(item, str) else item["attrs"].get("value")
                mark = f"{number}." if number else "•"
                self.text += ("\n" if position else "") + "  " * depth + mark + " "
                self.write([item], depth + 1)
        elif tag in ("table", "thead", "tbody", "tr"):
            for position, part in enumerate(children):
                self.text += (" | " if tag == "tr" else "\n") if position else ""
                self.write([part], depth)
        elif tag == "img":
            self.text += attrs["alt"] or attrs["src"]
        else:
            self.text += {"br": "\n", "hr": "―――"}.get(tag, "")
            self.write(children, depth)

        address = attrs.get("href") or attrs.get("src") or ""
        scheme, _, target = address.partition(":")
        if tag in _STYLES:
            self.styles.append((start, len(self.text), {"type": _STYLES[tag]}))
        elif scheme in ("http", "https"):
            self.styles.append((start, len(self.text), {"type": "text_link", "url": address}))
        elif target and target not in self.text[start:]:
            # Telegram links an e-mail address or a phone number only where it stands in the text.
            self.text += f" ({target})"


def _cut(text: str, start: int) -> int:
    """Give the end of the message that begins at `start`: a break, if the rest does not fit."""
    units = text[start:].encode("utf-16-le")[: 2 * MESSAGE_LIMIT]
    end = start + len(units.decode("utf-16-le", errors="ignore"))
    if end < len(text):
        for gap in ("\n\n", "\n", " "):
            if (found := text.rfind(gap, (start + end) // 2, end)) > 0:
                return found + len(gap)
    return end


def telegram_messages(source: str) -> list[tuple[str, list[dict[str, Any]]]]:
    """Give the text and entities of each message that the answer needs."""
    writer = _Writer()
    writer.write(markdown.parse(source))
    text, start, messages = writer.text, 0, []
    while text[start:].strip():
        # Telegram trims each message.
        start = len(text) - len(text[start:].lstrip())
        end = start + len(text[start : _cut(text, start)].rstrip())
        entities = [
            {"offset": _units(text[start:left]), "length": _units(text[left:right]), **style}
            for first, last, style in writer.styles
            if (left := max(first, start)) < (right := min(last, end))
        ]
        messages.append((text[start:end], entities))
        start = end
    return messages
