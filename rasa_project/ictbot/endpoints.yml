# Adds suggestion buttons when the bot is unsure, and offers a person after two misses.
nlg:
  type: faqdesk.Responder

# Keeps conversations in .faqdesk/faqdesk.db, or in the database that FAQDESK_DATABASE_URL names.
tracker_store:
  type: faqdesk.TrackerStore

# Where `rasa run` finds `rasa run actions --actions faqdesk_actions`.
# `faqdesk serve` starts the actions itself on a free port, unless you change this address.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
