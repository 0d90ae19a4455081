responses:
  utter_greet: Hello! What would you like to know?
  utter_default/suggest: Did you mean one of these?
  utter_default: Sorry, I don't have an answer to that. Could you ask it another way?
  utter_thanks: Glad to help!
  utter_goodbye: Goodbye!
  utter_never_mind: All right. What else would you like to know?
  utter_default/offer_person: "Sorry, I still don't have an answer. You can ask it another way, or leave a message for a person."
  utter_default/ask_contact: I'll pass this conversation to our team. What e-mail address or phone number can they reach you at?
  utter_default/bad_contact: That doesn't look like an e-mail address or a phone number. Could you type it again?
  utter_default/ticket_opened: "Thank you. Your request has the number {ticket}, and someone from our team will get back to you."
  utter_default/ask_name: "Which one do you mean? Pick one, or type its name."
  utter_default/suggest_name: Do you mean one of these?
  utter_default/assumed_name: "I take it you mean {row}."
  utter_default/not_listed: "I can't find that in my list. Pick one of these, or type another name."
  utter_default/unavailable: "Sorry, I can't do that right now. Please try again later."
buttons:
  request_person: Talk to a person
  never_mind: Cancel
examples:
  greet: [hello, hi, hey, hi there, good morning, good afternoon, good evening, is anyone there]
  thanks: [thanks, thank you, thanks a lot, "great, thank you", that helped, many thanks, ok, got it]
  goodbye: [goodbye, bye, see you, bye for now, that's all, have a nice day]
  # No word for "cancel": it would catch "cancel my order", and the reply would seem to confirm.
  never_mind: [never mind, no thanks, forget it, I'd rather not]
  request_person: [I want to talk to a person, can I speak to a human, talk to an agent, connect me to customer support, I need a real person, human please, put me through to someone, can someone get back to me, leave a message for your team, live agent, operator]
starter_sheet:
  - [opening_hours, "When are you open?", "What are your opening hours?\nAre you open at the weekend?", "A sample answer: Monday to Friday, 9:00 to 17:00."]
  - [reset_password, "How do I reset my password?", "I forgot my password\nI can't log in", "A sample answer: choose **Forgot password** on the sign-in page."]
  - [delivery_time, "How long does delivery take?", "When will my order arrive?\nShipping time", "A sample answer: two to four working days."]
