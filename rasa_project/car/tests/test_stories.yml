version: "3.1"

# The intent names the FAQ. After `action: utter_faq/ID`, `rasa test` would fail the next step.
stories:
  - story: a greeting, then an answer
    steps:
      - user: "hello"
        intent: greet
      - action: utter_greet
      - user: "Where can I find the owner's manual?"
        intent: "faq/owner_manual"
      - action: utter_faq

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

  - story: a capacity, then one that leaves out the name
    steps:
      - user: "How much does the [fuel tank](body) hold?"
        intent: look_up_capacities
      - action: action_look_up
      - user: "How much does it hold?"
        intent: look_up_capacities
      - action: action_look_up

  - story: a capacity between unrelated turns
    steps:
      - intent: greet
      - action: utter_greet
      - intent: nlu_fallback
      - action: utter_default
      - user: "how big is the [boot](body)"
        intent: look_up_capacities
      - action: action_look_up
      - user: "Where can I find the owner's manual?"
        intent: "faq/owner_manual"
      - action: utter_faq
      - user: "How much does it hold?"
        intent: look_up_capacities
      - action: action_look_up
      - intent: thanks
      - action: utter_thanks
