# Adds suggestion buttons when the bot is unsure.
nlg:
  type: faqdesk.Responder
