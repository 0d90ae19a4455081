"""Sheets of FAQs: files become tables, tables become entries, and entries become FAQs."""

from faqdesk_models.sheets.faqs import Faq, collect_faqs, read_faqs
from faqdesk_models.sheets.files import SUFFIXES, find_sheets

__all__ = ["SUFFIXES", "Faq", "collect_faqs", "find_sheets", "read_faqs"]
