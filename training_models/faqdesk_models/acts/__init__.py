"""Dialogue acts: which sentences of a message ask something, and what to answer."""
