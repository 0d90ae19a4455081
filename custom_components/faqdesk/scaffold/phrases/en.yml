responses:
  utter_greet: Hello! What would you like to know?
  utter_default/suggest: Did you mean one of these?
  utter_default: Sorry, I don't have an answer to that. Could you ask it another way?
  utter_thanks: You're welcome!
  utter_goodbye: Goodbye!
examples:
  greet: [hello, hi, hey, hi there, good morning, good afternoon, good evening, is anyone there]
  thanks: [thanks, thank you, thanks a lot, "great, thank you", that helped, many thanks]
  goodbye: [goodbye, bye, see you, bye for now, that's all, have a nice day]
starter_sheet:
  - [opening_hours, "When are you open?", "What are your opening hours?\nAre you open at the weekend?", "A sample answer: Monday to Friday, 9:00 to 17:00."]
  - [reset_password, "How do I reset my password?", "I forgot my password\nI can't log in", "A sample answer: choose **Forgot password** on the sign-in page."]
  - [delivery_time, "How long does delivery take?", "When will my order arrive?\nShipping time", "A sample answer: two to four working days."]
