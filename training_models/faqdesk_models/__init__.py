"""FAQ models: text handling, sheets, networks, training and inference. No Rasa here."""
