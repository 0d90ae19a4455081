"""Answering from an exported model. This half never imports torch."""
