version: "3.1"

nlu:
  - intent: menu
    examples: |
      - show the menu
      - list my options
  - intent: discount
    examples: |
      - redeem a voucher
      - apply my coupon
  - intent: book
    examples: |
      - book a visit
      - make an appointment
  - intent: order_status
    examples: |
      - track my order
      - where is my parcel
  - intent: shrug
    examples: |
      - never mind
      - forget it

rules:
  - rule: answer
    steps: [{intent: faq}, {action: utter_faq}]
  - rule: refuse
    steps: [{intent: nlu_fallback}, {action: utter_default}]
  - rule: menu
    steps: [{intent: menu}, {action: utter_menu}]
  - rule: discount
    steps: [{intent: discount}, {action: utter_discount}]
  - rule: speak, then call the action server
    steps: [{intent: order_status}, {action: utter_menu}, {action: action_order_status}]
  - rule: stay silent
    steps: [{intent: shrug}, {action: action_say_nothing}]
  - rule: start the form
    steps: [{intent: book}, {action: booking}, {active_loop: booking}]
  - rule: end the form
    condition: [{active_loop: booking}]
    steps:
      - action: booking
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_booked
