version: "3.1"

stories:
  - story: a greeting, then an answer
    steps:
      - user: "сәлем"
        intent: greet
      - action: utter_greet
      - user: "[Алматыда](location) қандай көрікті жерлер бар?"
        intent: "faq/almaty_sights"
      - action: "utter_faq/almaty_sights"

  - story: a refusal, then a pressed suggestion, after unrelated turns
    steps:
      - intent: thanks
      - action: utter_thanks
      - intent: goodbye
      - action: utter_goodbye
      - intent: nlu_fallback
      - action: utter_default
      - user: "/faq/almaty_sights"
        intent: "faq/almaty_sights"
      - action: "utter_faq/almaty_sights"
      - intent: greet
      - action: utter_greet
