version: "3.1"

# The sheets in data/ add the intent `faq`, its answers and its entities.
intents:
  - greet
  - thanks
  - goodbye

# Everything that the bot says, apart from the answers. Change the wording here.
responses:
  utter_greet:
    - text: "Xin chào! Bạn muốn hỏi điều gì?"
  utter_default/suggest:
    - text: "Có phải bạn muốn hỏi một trong những câu này?"
  utter_default:
    - text: "Xin lỗi, tôi chưa có câu trả lời cho câu hỏi này. Bạn thử hỏi theo cách khác nhé?"
  utter_thanks:
    - text: "Rất vui được giúp bạn!"
  utter_goodbye:
    - text: "Tạm biệt bạn!"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
