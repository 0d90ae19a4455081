version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye
  - never_mind
  - request_person
  # Reads tables/capacities.csv. Its story must match whichever entities a question has.
  - look_up_capacities:
      use_entities: []

# Everything that the bot says, apart from the answers. Change the wording here.
responses:
  utter_greet:
    - text: "Hello! What would you like to know?"
  utter_default/suggest:
    - text: "Did you mean one of these?"
  utter_default:
    - text: "Sorry, I don't have an answer to that. Could you ask it another way?"
  utter_thanks:
    - text: "Glad to help!"
  utter_goodbye:
    - text: "Goodbye!"
  utter_never_mind:
    - text: "All right. What else would you like to know?"
  utter_default/offer_person:
    - text: "Sorry, I still don't have an answer. You can ask it another way, or leave a message for a person."
      buttons:
        - title: "Talk to a person"
          payload: /request_person
  utter_default/ask_contact:
    - text: "I'll pass this conversation to our team. What e-mail address or phone number can they reach you at?"
      buttons:
        - title: "Cancel"
          payload: /never_mind
  utter_default/bad_contact:
    - text: "That doesn't look like an e-mail address or a phone number. Could you type it again?"
      buttons:
        - title: "Cancel"
          payload: /never_mind
  utter_default/ticket_opened:
    - text: "Thank you. Your request has the number {ticket}, and someone from our team will get back to you."
  utter_default/ask_name:
    - text: "Which part or fluid do you mean? Pick one, or type its name."
  utter_default/suggest_name:
    - text: "Do you mean one of these?"
  utter_default/assumed_name:
    - text: "I take it you mean {row}."
  utter_default/not_listed:
    - text: "I can't find that in my list. Pick one of these, or type another name."
  utter_default/unavailable:
    - text: "Sorry, I can't do that right now. Please try again later."

actions:
  - action_hand_off
  - action_look_up

# The row that a look-up's button names
entities:
  - table_row

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
