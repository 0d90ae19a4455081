version: "3.1"

intents: [name, recall, book, offer, affirm, unruled, hold, request_person]
entities: [name]
actions: [action_hold, action_hand_off]

slots:
  name:
    type: text
    mappings: [{type: from_entity, entity: name}]
  day:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: nlu_fallback
        conditions: [{active_loop: booking, requested_slot: day}]
  hour:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: nlu_fallback
        conditions: [{active_loop: booking, requested_slot: hour}]

forms:
  booking:
    required_slots: [day, hour]

responses:
  utter_default: [{text: I do not know that.}]
  utter_noted: [{text: Noted.}]
  utter_name: [{text: "You are {name}."}]
  utter_ask_day: [{text: "Which day?"}]
  utter_ask_hour: [{text: "Which hour?"}]
  utter_booked: [{text: "Booked for {day} at {hour}."}]
  utter_offer: [{text: "Would you like a voucher?"}]
  utter_voucher: [{text: Here is your voucher.}]
  utter_reminder: [{text: We will remind you.}]
  utter_default/ask_contact: [{text: "How can we reach you?"}]
  utter_default/ticket_opened: [{text: "Ticket {ticket}."}]
  utter_default/unavailable: [{text: Try later.}]

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
