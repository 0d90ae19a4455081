"""Restores the diacritics of Vietnamese text: "doi mat khau" becomes "đổi mật khẩu"."""

from faqdesk_models.diacritics.restorer import Restorer, restore

__all__ = ["Restorer", "restore"]
