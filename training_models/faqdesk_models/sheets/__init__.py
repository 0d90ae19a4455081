"""Sheets of FAQs: files become tables, tables become entries, and entries become FAQs."""

from faqdesk_models.sheets.faqs import Faq, collect_faqs
from faqdesk_models.sheets.files import SUFFIXES, find_sheets
from faqdesk_models.sheets.reading import read_faqs

__all__ = ["SUFFIXES", "Faq", "collect_faqs", "find_sheets", "read_faqs"]
