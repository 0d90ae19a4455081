"""What several servers of one bot share through Redis."""
