"""An answer's Markdown as a tree of harmless elements, for each channel to draw in its own way."""

import re
from collections.abc import Iterator
from typing import TypedDict

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode


class Element(TypedDict):
    tag: str
    attrs: dict[str, str]
    children: list["Node"]


Node = str | Element

_SCHEME = re.compile(r"([^:/?#]*):")
_SAFE_SCHEMES = {"http", "https", "mailto", "tel"}


def is_safe_address(address: str) -> bool:
    """Tell whether following the address cannot run a script."""
    scheme = _SCHEME.match(address)
    return scheme is None or scheme[1].lower() in _SAFE_SCHEMES


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_safe_address(url)


# In a sheet's cell, a line break is meant and an indent is not.
_PARSER = _Parser("js-default", {"linkify": True}).disable("code")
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
    else:
        attrs = {name: str(node.attrs[name]) for name in ("href", "start") if name in node.attrs}
        yield element(node.tag, *children, **attrs)
