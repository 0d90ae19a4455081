"""Writes a new Rasa project."""
