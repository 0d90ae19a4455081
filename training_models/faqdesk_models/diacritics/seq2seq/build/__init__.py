"""Trains the general encoder-decoder. Unlike restoring, this needs torch."""
