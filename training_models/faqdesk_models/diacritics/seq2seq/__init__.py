"""ICTbot's restorer: a character encoder-decoder LSTM, decoded so that it only adds marks."""
