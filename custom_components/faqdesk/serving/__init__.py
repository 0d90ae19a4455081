"""Runs a project: what `faqdesk serve` does."""
