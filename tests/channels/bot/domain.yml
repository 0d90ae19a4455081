version: "3.1"

intents: [menu, discount, book, order_status, shrug]
entities: [code]
actions: [action_order_status, action_say_nothing]

slots:
  code:
    type: text
    influence_conversation: false
    mappings: [{type: from_entity, entity: code}]
  day:
    type: text
    influence_conversation: false
    mappings: [{type: from_text, conditions: [{active_loop: booking, requested_slot: day}]}]

forms:
  booking:
    required_slots: [day]

responses:
  utter_default:
    - text: I do not know that.
  utter_menu:
    - text: Pick one.
      buttons:
        - title: Discount
          payload: '/discount{{"code": "a-code-so-long-that-the-payload-is-over-sixty-four-bytes"}}'
        - title: Book a visit
          payload: /book
  utter_discount:
    - text: "Applied {code}."
  utter_ask_day:
    - text: Which day?
  utter_booked:
    - text: "Booked for {day}."
