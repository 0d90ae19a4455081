"""Answers from tables: a message becomes words, the words name a row, and its cell is sent."""
