version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye

# Everything that the bot says, apart from the answers. Change the wording here.
responses:
  utter_greet:
    - text: "Hello! What would you like to know?"
  utter_default/suggest:
    - text: "Did you mean one of these?"
  utter_default:
    - text: "Sorry, I don't have an answer to that. Could you ask it another way?"
  utter_thanks:
    - text: "You're welcome!"
  utter_goodbye:
    - text: "Goodbye!"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
