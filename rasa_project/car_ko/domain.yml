version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye

# Everything that the bot says, apart from the answers. Change the wording here.
responses:
  utter_greet:
    - text: "안녕하세요! 무엇이 궁금하신가요?"
  utter_default/suggest:
    - text: "혹시 이 중에 찾으시는 질문이 있나요?"
  utter_default:
    - text: "죄송합니다. 그 질문에는 답변을 드릴 수 없어요. 다르게 질문해 주시겠어요?"
  utter_thanks:
    - text: "도움이 되어 기뻐요!"
  utter_goodbye:
    - text: "안녕히 가세요!"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
