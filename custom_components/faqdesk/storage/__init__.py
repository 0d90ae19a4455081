"""Conversations and ratings in the project's database."""
