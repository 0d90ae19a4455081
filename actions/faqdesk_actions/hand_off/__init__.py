"""Hand-off: a contact and a transcript become a ticket, which is stored and then posted."""
