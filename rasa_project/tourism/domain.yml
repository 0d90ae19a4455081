version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye
  - never_mind
  - request_person
  # Reads tables/prices.csv. Its story must match whichever entities a question has.
  - look_up_prices:
      use_entities: []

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
  utter_never_mind:
    - text: "Жарайды. Тағы не білгіңіз келеді?"
  utter_default/offer_person:
    - text: "Кешіріңіз, әлі де жауап таба алмадым. Басқаша сұрап көріңіз немесе қызметкерге хабарлама қалдырыңыз."
      buttons:
        - title: "Қызметкермен байланысу"
          payload: /request_person
  utter_default/ask_contact:
    - text: "Бұл әңгімені қызметкерге жіберемін. Сізбен байланысу үшін электрондық поштаңызды немесе телефон нөміріңізді жазыңызшы."
      buttons:
        - title: "Бас тарту"
          payload: /never_mind
  utter_default/bad_contact:
    - text: "Бұл электрондық поштаға да, телефон нөміріне де ұқсамайды. Қайта жазып көресіз бе?"
      buttons:
        - title: "Бас тарту"
          payload: /never_mind
  utter_default/ticket_opened:
    - text: "Рахмет. Өтінішіңіздің нөмірі — {ticket}. Қызметкер сізбен хабарласады."
  utter_default/ask_name:
    - text: "Қай орынның бағасын білгіңіз келеді? Біреуін таңдаңыз немесе атауын жазыңыз."
  utter_default/suggest_name:
    - text: "Мыналардың бірін меңзедіңіз бе?"
  utter_default/assumed_name:
    - text: "{row} туралы сұрадыңыз деп түсіндім."
  utter_default/not_listed:
    - text: "Мұны тізімнен таба алмадым. Мыналардың бірін таңдаңыз немесе басқа атау жазыңыз."
  utter_default/unavailable:
    - text: "Кешіріңіз, қазір мұны орындай алмаймын. Кейінірек қайталап көріңіз."

actions:
  - action_hand_off
  - action_look_up

# The row that a look-up's button names
entities:
  - table_row

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
