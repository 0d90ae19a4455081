"""Evaluates a Rasa project: its trained bot on test questions, or its data by cross-validation."""
