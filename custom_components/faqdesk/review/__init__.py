"""The review page, on which the support owner improves the bot. No other part depends on it."""
