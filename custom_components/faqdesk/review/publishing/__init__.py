"""Trains a model beside the live one, and compares the two."""
