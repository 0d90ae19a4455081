"""Scores a bot on questions that it was not trained on, and reports where it goes wrong."""
