"""What an operator sees of a running bot: logs and metrics, with no visitor's text in either."""
