version: "3.1"

rules:
  - rule: answer any FAQ
    steps:
      - intent: faq
      - action: utter_faq

  # faqdesk.Responder says utter_default/suggest instead, with buttons, when some FAQs come close.
  - rule: suggest or refuse
    steps:
      - intent: nlu_fallback
      - action: utter_default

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
