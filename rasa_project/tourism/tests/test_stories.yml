version: "3.1"

# The intent names the FAQ. After `action: utter_faq/ID`, `rasa test` would fail the next step.
stories:
  - story: a greeting, then an answer
    steps:
      - user: "сәлем"
        intent: greet
      - action: utter_greet
      - user: "[Алматыда](location) қандай көрікті жерлер бар?"
        intent: "faq/almaty_sights"
      - action: utter_faq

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

  - story: a price, then one that leaves out the name
    steps:
      - user: "[Медеуге](scenic) билет қанша тұрады?"
        intent: look_up_prices
      - action: action_look_up
      - user: "Билет қанша тұрады?"
        intent: look_up_prices
      - action: action_look_up

  - story: a price between unrelated turns
    steps:
      - intent: greet
      - action: utter_greet
      - intent: nlu_fallback
      - action: utter_default
      - user: "[Шарын шатқалына](scenic) кіру бағасы қандай?"
        intent: look_up_prices
      - action: action_look_up
      - user: "Билетке қандай жеңілдіктер бар?"
        intent: "faq/discounts"
      - action: utter_faq
      - user: "Билет қанша тұрады?"
        intent: look_up_prices
      - action: action_look_up
      - intent: thanks
      - action: utter_thanks
