version: "3.1"

nlu:
  - intent: name
    examples: |
      - call me [visitor](name)
      - my name is [guest](name)
  - intent: recall
    examples: |
      - who am I
      - say my name
  - intent: book
    examples: |
      - book a visit
      - make an appointment
  - intent: offer
    examples: |
      - any offers
      - show a deal
  - intent: affirm
    examples: |
      - yes please
      - sure
  - intent: unruled
    examples: |
      - nothing follows this
      - a dead end
  - intent: hold
    examples: |
      - hold on
      - wait a moment
  - intent: request_person
    examples: |
      - talk to a person
      - get me a human

rules:
  - rule: answer
    steps: [{intent: faq}, {action: utter_faq}]
  - rule: refuse
    steps: [{intent: nlu_fallback}, {action: utter_default}]
  - rule: take a name
    steps: [{intent: name}, {action: utter_noted}]
  - rule: say the name
    steps: [{intent: recall}, {action: utter_name}]
  - rule: wait for the test
    steps: [{intent: hold}, {action: action_hold}]
  - rule: hand over
    steps: [{intent: request_person}, {action: action_hand_off}]
  - rule: start the form
    steps: [{intent: book}, {action: booking}, {active_loop: booking}]
  - rule: end the form
    condition: [{active_loop: booking}]
    steps:
      - action: booking
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_booked

stories:
  - story: yes to an offer
    steps: [{intent: offer}, {action: utter_offer}, {intent: affirm}, {action: utter_voucher}]
  - story: yes after a booking
    steps:
      - intent: book
      - action: booking
      - active_loop: booking
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_booked
      - intent: affirm
      - action: utter_reminder
