responses:
  utter_greet: Xin chào! Bạn muốn hỏi điều gì?
  utter_default/suggest: Có phải bạn muốn hỏi một trong những câu này?
  utter_default: Xin lỗi, tôi chưa có câu trả lời cho câu hỏi này. Bạn thử hỏi theo cách khác nhé?
  utter_thanks: Rất vui được giúp bạn!
  utter_goodbye: Tạm biệt bạn!
examples:
  greet: [xin chào, chào bạn, chào, alo, hello, chào buổi sáng, chào ad, có ai ở đó không]
  thanks: [cảm ơn, cảm ơn bạn, cám ơn nhiều, xin cảm ơn, "tốt quá, cảm ơn nhé", thanks]
  goodbye: [tạm biệt, hẹn gặp lại, tạm biệt nhé, tôi hỏi xong rồi, bye, chúc một ngày tốt lành]
starter_sheet:
  - [opening_hours, "Mấy giờ thì mở cửa?", "Giờ làm việc thế nào?\nCuối tuần có mở cửa không?", "Câu trả lời mẫu: thứ Hai đến thứ Sáu, từ 9:00 đến 17:00."]
  - [reset_password, "Làm sao để đổi mật khẩu?", "Tôi quên mật khẩu\nTôi không đăng nhập được", "Câu trả lời mẫu: chọn **Quên mật khẩu** ở trang đăng nhập."]
  - [delivery_time, "Giao hàng mất bao lâu?", "Khi nào tôi nhận được hàng?\nThời gian vận chuyển", "Câu trả lời mẫu: từ hai đến bốn ngày làm việc."]
