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
    - text: "Xin chào! Bạn muốn hỏi điều gì?"
  utter_default/suggest:
    - text: "Có phải bạn muốn hỏi một trong những câu này?"
  utter_default:
    - text: "Xin lỗi, tôi chưa có câu trả lời cho câu hỏi này. Bạn thử hỏi theo cách khác nhé?"
  utter_thanks:
    - text: "Rất vui được giúp bạn!"
  utter_goodbye:
    - text: "Tạm biệt bạn!"
  utter_never_mind:
    - text: "Vâng. Bạn còn muốn hỏi điều gì nữa không?"
  utter_default/offer_person:
    - text: "Xin lỗi, tôi vẫn chưa có câu trả lời. Bạn có thể hỏi theo cách khác hoặc để lại lời nhắn cho nhân viên hỗ trợ."
      buttons:
        - title: "Gặp nhân viên hỗ trợ"
          payload: /request_person
  utter_default/ask_contact:
    - text: "Tôi sẽ chuyển cuộc trò chuyện này cho nhân viên hỗ trợ. Bạn cho tôi xin email hoặc số điện thoại để liên hệ nhé?"
      buttons:
        - title: "Hủy"
          payload: /never_mind
  utter_default/bad_contact:
    - text: "Đây có vẻ chưa phải là email hay số điện thoại. Bạn nhập lại giúp tôi nhé?"
      buttons:
        - title: "Hủy"
          payload: /never_mind
  utter_default/ticket_opened:
    - text: "Cảm ơn bạn. Yêu cầu của bạn có số {ticket}, nhân viên hỗ trợ sẽ liên hệ lại với bạn."
  utter_default/ask_name:
    - text: "Bạn muốn hỏi về mục nào? Hãy chọn một mục hoặc nhập tên."
  utter_default/suggest_name:
    - text: "Có phải bạn muốn hỏi về một trong các mục này?"
  utter_default/assumed_name:
    - text: "Tôi hiểu là bạn đang hỏi về {row}."
  utter_default/not_listed:
    - text: "Tôi không tìm thấy mục này trong danh sách. Hãy chọn một mục dưới đây hoặc nhập tên khác."
  utter_default/unavailable:
    - text: "Xin lỗi, hiện tôi chưa làm được việc này. Bạn thử lại sau nhé."

actions:
  - action_hand_off
  - action_look_up

# The row that a look-up's button names
entities:
  - table_row

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
