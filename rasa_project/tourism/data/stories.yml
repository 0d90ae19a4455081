version: "3.1"

# Stories cannot tell one FAQ from another. Give a plain intent to whatever needs a dialogue.
stories:
  - story: a greeting, then an answer
    steps:
      - intent: greet
      - action: utter_greet
      - intent: faq
      - action: utter_faq

  - story: suggestions, then the chosen answer
    steps:
      - intent: nlu_fallback
      - action: utter_default
      - intent: faq
      - action: utter_faq
      - intent: thanks
      - action: utter_thanks

  - story: a refusal, then goodbye
    steps:
      - intent: nlu_fallback
      - action: utter_default
      - intent: goodbye
      - action: utter_goodbye

  - story: look up a price
    steps:
      - intent: look_up_prices
      - action: action_look_up
