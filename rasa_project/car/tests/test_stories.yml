version: "3.1"

stories:
  - story: a greeting, then an answer
    steps:
      - user: "hello"
        intent: greet
      - action: utter_greet
      - user: "Where can I find the owner's manual?"
        intent: "faq/owner_manual"
      - action: "utter_faq/owner_manual"

  - story: a refusal, then a pressed suggestion, after unrelated turns
    steps:
      - intent: thanks
      - action: utter_thanks
      - intent: goodbye
      - action: utter_goodbye
      - intent: nlu_fallback
      - action: utter_default
      - user: "/faq/owner_manual"
        intent: "faq/owner_manual"
      - action: "utter_faq/owner_manual"
      - intent: greet
      - action: utter_greet
