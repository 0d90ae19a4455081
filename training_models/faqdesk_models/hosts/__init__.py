"""Training on a host that has no Rasa, such as one with a GPU, and bringing its model home."""
