# The chat widget. No other channel is open until you add it here.
faqdesk.WebChannel:
