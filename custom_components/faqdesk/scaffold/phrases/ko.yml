responses:
  utter_greet: 안녕하세요! 무엇이 궁금하신가요?
  utter_default/suggest: 혹시 이 중에 찾으시는 질문이 있나요?
  utter_default: 죄송합니다. 그 질문에는 답변을 드릴 수 없어요. 다르게 질문해 주시겠어요?
  utter_thanks: 도움이 되어 기뻐요!
  utter_goodbye: 안녕히 가세요!
  utter_never_mind: 알겠습니다. 더 궁금한 점이 있으신가요?
  utter_default/offer_person: 죄송합니다. 이번에도 답변을 찾지 못했어요. 다르게 질문하시거나 상담원에게 문의를 남기실 수 있어요.
  utter_default/ask_contact: 이 대화를 상담원에게 전달해 드릴게요. 연락받으실 이메일 주소나 전화번호를 알려 주시겠어요?
  utter_default/bad_contact: 이메일 주소나 전화번호가 아닌 것 같아요. 다시 입력해 주시겠어요?
  utter_default/ticket_opened: "감사합니다. 접수 번호는 {ticket}번이며, 상담원이 연락드릴 거예요."
  utter_default/ask_name: 어떤 항목이 궁금하신가요? 하나를 고르거나 이름을 입력해 주세요.
  utter_default/suggest_name: 혹시 이 중에 찾으시는 항목이 있나요?
  utter_default/assumed_name: "{row} 기준으로 안내해 드릴게요."
  utter_default/not_listed: 목록에서 찾을 수 없어요. 아래에서 고르거나 다른 이름을 입력해 주세요.
  utter_default/unavailable: 죄송합니다. 지금은 처리할 수 없어요. 잠시 후 다시 시도해 주세요.
buttons:
  request_person: 상담원에게 문의하기
  never_mind: 취소
examples:
  greet: [안녕하세요, 안녕, 반갑습니다, 여보세요, 좋은 아침이에요, 안녕하십니까, 하이]
  thanks: [감사합니다, 고마워요, 고맙습니다, 정말 고마워, 도움이 됐어요, 감사해요, 네, 알겠습니다]
  goodbye: [안녕히 계세요, 잘 있어, 다음에 봐요, 이만 갈게요, 수고하세요, 좋은 하루 되세요]
  never_mind: [됐어요, "아니요, 괜찮아요", 그만둘게요, 필요 없어요, 안 할래요]
  request_person: [상담원 연결해 주세요, 사람과 이야기하고 싶어요, 상담원, 직원과 상담하고 싶어요, 상담사 바꿔 줘, 담당자에게 문의를 남기고 싶어요, 담당자가 연락해 주세요, 챗봇 말고 사람이랑 얘기할래요]
starter_sheet:
  - [opening_hours, "영업 시간이 어떻게 되나요?", "몇 시에 문을 여나요?\n주말에도 하나요?", "예시 답변: 월요일부터 금요일까지 9:00~17:00입니다."]
  - [reset_password, "비밀번호는 어떻게 재설정하나요?", "비밀번호를 잊어버렸어요\n로그인이 안 돼요", "예시 답변: 로그인 화면에서 **비밀번호 찾기**를 누르세요."]
  - [delivery_time, "배송은 얼마나 걸리나요?", "주문한 상품은 언제 오나요?\n배송 기간", "예시 답변: 영업일 기준 2~4일입니다."]
