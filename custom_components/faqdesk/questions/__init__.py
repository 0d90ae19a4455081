"""What visitors asked: the log, and the inbox that is made of it."""
