"""Runs faqdesk beside its peers, and reports the results: `python -m benchmarks.race`."""
