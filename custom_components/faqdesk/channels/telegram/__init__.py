"""Rasa's Telegram channel, mended."""

from faqdesk.channels.telegram.channel import TelegramChannel

__all__ = ["TelegramChannel"]
