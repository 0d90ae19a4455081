"""The website widget, and the HTTP routes behind it."""

from faqdesk.channels.web.channel import WebChannel

__all__ = ["WebChannel"]
