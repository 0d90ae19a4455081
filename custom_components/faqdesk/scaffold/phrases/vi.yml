responses:
  utter_greet: Xin chào! Bạn muốn hỏi điều gì?
  utter_default/suggest: Có phải bạn muốn hỏi một trong những câu này?
  utter_default: Xin lỗi, tôi chưa có câu trả lời cho câu hỏi này. Bạn thử hỏi theo cách khác nhé?
  utter_thanks: Rất vui được giúp bạn!
  utter_goodbye: Tạm biệt bạn!
  utter_never_mind: Vâng. Bạn còn muốn hỏi điều gì nữa không?
  utter_default/offer_person: "Xin lỗi, tôi vẫn chưa có câu trả lời. Bạn có thể hỏi theo cách khác hoặc để lại lời nhắn cho nhân viên hỗ trợ."
  utter_default/ask_contact: Tôi sẽ chuyển cuộc trò chuyện này cho nhân viên hỗ trợ. Bạn cho tôi xin email hoặc số điện thoại để liên hệ nhé?
  utter_default/bad_contact: Đây có vẻ chưa phải là email hay số điện thoại. Bạn nhập lại giúp tôi nhé?
  utter_default/ticket_opened: "Cảm ơn bạn. Yêu cầu của bạn có số {ticket}, nhân viên hỗ trợ sẽ liên hệ lại với bạn."
  utter_default/ask_name: Bạn muốn hỏi về mục nào? Hãy chọn một mục hoặc nhập tên.
  utter_default/suggest_name: Có phải bạn muốn hỏi về một trong các mục này?
  utter_default/assumed_name: "Tôi hiểu là bạn đang hỏi về {row}."
  utter_default/not_listed: Tôi không tìm thấy mục này trong danh sách. Hãy chọn một mục dưới đây hoặc nhập tên khác.
  utter_default/unavailable: "Xin lỗi, hiện tôi chưa làm được việc này. Bạn thử lại sau nhé."
buttons:
  request_person: Gặp nhân viên hỗ trợ
  never_mind: Hủy
examples:
  greet: [xin chào, chào bạn, chào, alo, hello, chào buổi sáng, chào ad, có ai ở đó không]
  thanks: [cảm ơn, cảm ơn bạn, cám ơn nhiều, xin cảm ơn, "tốt quá, cảm ơn nhé", thanks, ok, vâng]
  goodbye: [tạm biệt, hẹn gặp lại, tạm biệt nhé, tôi hỏi xong rồi, bye, chúc một ngày tốt lành]
  never_mind: [thôi, thôi không cần nữa, "không, cảm ơn", bỏ qua đi, thôi khỏi]
  request_person: [tôi muốn gặp nhân viên hỗ trợ, cho tôi nói chuyện với người thật, gặp tư vấn viên, kết nối tôi với nhân viên, tôi cần người hỗ trợ trực tiếp, chuyển cho người phụ trách giúp tôi, nhờ nhân viên gọi lại cho tôi, tôi muốn để lại lời nhắn]
starter_sheet:
  - [opening_hours, "Mấy giờ thì mở cửa?", "Giờ làm việc thế nào?\nCuối tuần có mở cửa không?", "Câu trả lời mẫu: thứ Hai đến thứ Sáu, từ 9:00 đến 17:00."]
  - [reset_password, "Làm sao để đổi mật khẩu?", "Tôi quên mật khẩu\nTôi không đăng nhập được", "Câu trả lời mẫu: chọn **Quên mật khẩu** ở trang đăng nhập."]
  - [delivery_time, "Giao hàng mất bao lâu?", "Khi nào tôi nhận được hàng?\nThời gian vận chuyển", "Câu trả lời mẫu: từ hai đến bốn ngày làm việc."]
