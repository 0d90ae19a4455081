"""Trains the general model. Unlike restoring, this needs torch."""
