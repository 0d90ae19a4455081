"""Text handling that training and inference share."""
