"""The ways in which visitors reach the bot: the website widget and Telegram."""
