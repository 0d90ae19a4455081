"""From a project's sheets to Rasa's training data."""
