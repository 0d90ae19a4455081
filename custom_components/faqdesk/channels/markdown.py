"""An answer's Markdown as a tree of harmless elements, for each channel to draw in its own way."""

import re
from collections.abc import Iterator
from typing import TypedDict

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block
from markdown_it.tree import SyntaxTreeNode


class Element(TypedDict):
    tag: str
    attrs: dict[str, str]
    children: list["Node"]


Node = str | Element

_SCHEME = re.compile(r"([^:/?#]*):")
_SAFE_SCHEMES = {"http", "https", "mailto", "tel"}
# "2027. 3. 5.", "5. 3. 2027", "007. Bond" and a bare "5." are dates and numbers, not list items.
_NUMBER = re.compile(r"\d{4,}[.)]|0\d|\d+\. +\d+\.(?!\d)|\d+[.)]\s*$")


def is_safe_address(address: str) -> bool:
    """Tell whether following the address cannot run a script."""
    scheme = _SCHEME.match(address)
    return scheme is None or scheme[1].lower() in _SAFE_SCHEMES


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_safe_address(url)


def _list_unless_number(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    is_number = _NUMBER.match(
        state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line]
    )
    return not is_number and list_block(state, line, end, silent)


# In a sheet's cell, an indent is no code, and the backslash in C:\%TEMP% is no escape.
_PARSER = _Parser("js-default", {"linkify": True}).disable(["code", "escape"])
_PARSER.block.ruler.at(
    "list", _list_unless_number, {"alt": ["paragraph", "reference", "blockquote"]}
)
# Otherwise "setup.py" and "readme.md" become links to Paraguay and Moldova.
_PARSER.linkify = LinkifyIt(options={"fuzzy_link": False})


def element(tag: str, *children: Node, **attrs: str) -> Element:
    return {"tag": tag, "attrs": attrs, "children": list(children)}


def parse(markdown: str) -> list[Node]:
    """Give the tree. HTML in the source stays text."""
    return list(_convert(SyntaxTreeNode(_PARSER.parse(markdown))))


def plain_text(nodes: list[Node]) -> str:
    return "".join(n if isinstance(n, str) else plain_text(n["children"]) for n in nodes)


def _convert(node: SyntaxTreeNode) -> Iterator[Node]:
    children = [part for child in node.children for part in _convert(child)]
    if node.type in ("root", "inline") or node.hidden:
        yield from children
    elif node.type in ("text", "text_special"):
        if node.content:
            yield node.content
    elif node.type == "code_inline":
        yield element("code", node.content)
    elif node.type == "fence":
        yield element("pre", node.content.rstrip("\n"))
    elif node.type == "heading":
        # A real heading would break the outline of the page around the widget.
        yield element("p", element("strong", *children))
    elif node.type == "image":
        yield element("img", src=str(node.attrs["src"]), alt=plain_text(children))
    elif node.type == "list_item" and node.info:
        yield element("li", *children, value=_item_number(node))
    elif node.type == "link":
        yield element("a", *children, href=str(node.attrs["href"]))
    else:
        yield element(node.tag, *children)


def _item_number(item: SyntaxTreeNode) -> str:
    """Keep it as written: Markdown would show "1. Januar", "25. Dezember" as 1 and 2."""
    if all(other.info == "1" for other in item.siblings):  # Markdown's way to say "count these"
        return str(item.siblings.index(item) + 1)
    return item.info
