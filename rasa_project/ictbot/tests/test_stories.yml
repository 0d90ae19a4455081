version: "3.1"

# The intent names the FAQ. After `action: utter_faq/ID`, `rasa test` would fail the next step.
stories:
  - story: a greeting, then an answer
    steps:
      - user: "xin chào"
        intent: greet
      - action: utter_greet
      - user: "ICTbot là gì và câu trả lời có đáng tin cậy không?"
        intent: "faq/about_bot"
      - action: utter_faq

  - story: a refusal, then a pressed suggestion, after unrelated turns
    steps:
      - intent: thanks
      - action: utter_thanks
      - intent: goodbye
      - action: utter_goodbye
      - intent: nlu_fallback
      - action: utter_default
      - user: "/faq/about_bot"
        intent: "faq/about_bot"
      - action: utter_faq
      - intent: greet
      - action: utter_greet

  - story: two misses, then the offer of a person is taken
    steps:
      - intent: nlu_fallback
      - action: utter_default
      - intent: nlu_fallback
      - action: utter_default
      - user: "/request_person"
        intent: request_person
      - action: action_hand_off
