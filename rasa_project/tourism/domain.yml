version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye

# Everything that the bot says, apart from the answers. Change the wording here.
responses:
  utter_greet:
    - text: "Сәлеметсіз бе! Не білгіңіз келеді?"
  utter_default/suggest:
    - text: "Мына сұрақтардың бірін меңзедіңіз бе?"
  utter_default:
    - text: "Кешіріңіз, бұл сұраққа жауабым жоқ. Басқаша сұрап көресіз бе?"
  utter_thanks:
    - text: "Оқасы жоқ!"
  utter_goodbye:
    - text: "Сау болыңыз!"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
