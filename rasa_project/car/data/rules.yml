version: "3.1"

rules:
  - rule: answer any FAQ
    steps:
      - intent: faq
      - action: utter_faq

  # faqdesk.Responder says utter_default/suggest instead, with buttons, when some FAQs come close.
  # On a second miss in a row, it adds utter_default/offer_person.
  - rule: suggest or refuse
    steps:
      - intent: nlu_fallback
      - action: utter_default

  # The action asks for a contact, and takes the visitor's reply itself.
  - rule: hand over to a person
    steps:
      - intent: request_person
      - action: action_hand_off

  - rule: reply to greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: reply to thanks
    steps:
      - intent: thanks
      - action: utter_thanks

  - rule: reply to goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: reply to never_mind
    steps:
      - intent: never_mind
      - action: utter_never_mind
