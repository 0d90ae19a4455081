version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye
  - never_mind
  - request_person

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
  utter_never_mind:
    - text: "알겠습니다. 더 궁금한 점이 있으신가요?"
  utter_default/offer_person:
    - text: "죄송합니다. 이번에도 답변을 찾지 못했어요. 다르게 질문하시거나 상담원에게 문의를 남기실 수 있어요."
      buttons:
        - title: "상담원에게 문의하기"
          payload: /request_person
  utter_default/ask_contact:
    - text: "이 대화를 상담원에게 전달해 드릴게요. 연락받으실 이메일 주소나 전화번호를 알려 주시겠어요?"
      buttons:
        - title: "취소"
          payload: /never_mind
  utter_default/bad_contact:
    - text: "이메일 주소나 전화번호가 아닌 것 같아요. 다시 입력해 주시겠어요?"
      buttons:
        - title: "취소"
          payload: /never_mind
  utter_default/ticket_opened:
    - text: "감사합니다. 접수 번호는 {ticket}번이며, 상담원이 연락드릴 거예요."
  utter_default/ask_name:
    - text: "어떤 항목이 궁금하신가요? 하나를 고르거나 이름을 입력해 주세요."
  utter_default/suggest_name:
    - text: "혹시 이 중에 찾으시는 항목이 있나요?"
  utter_default/assumed_name:
    - text: "{row} 기준으로 안내해 드릴게요."
  utter_default/not_listed:
    - text: "목록에서 찾을 수 없어요. 아래에서 고르거나 다른 이름을 입력해 주세요."
  utter_default/unavailable:
    - text: "죄송합니다. 지금은 처리할 수 없어요. 잠시 후 다시 시도해 주세요."

actions:
  - action_hand_off
  - action_look_up

# The row that a look-up's button names
entities:
  - table_row

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
