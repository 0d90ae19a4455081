version: "3.1"

nlu:
  - intent: greet
    examples: |
      - xin chào
      - chào bạn
      - chào
      - alo
      - hello
      - chào buổi sáng
      - chào ad
      - có ai ở đó không
  - intent: thanks
    examples: |
      - cảm ơn
      - cảm ơn bạn
      - cám ơn nhiều
      - xin cảm ơn
      - tốt quá, cảm ơn nhé
      - thanks
      - ok
      - vâng
  - intent: goodbye
    examples: |
      - tạm biệt
      - hẹn gặp lại
      - tạm biệt nhé
      - tôi hỏi xong rồi
      - bye
      - chúc một ngày tốt lành
  - intent: never_mind
    examples: |
      - thôi
      - thôi không cần nữa
      - không, cảm ơn
      - bỏ qua đi
      - thôi khỏi
  - intent: request_person
    examples: |
      - tôi muốn gặp nhân viên hỗ trợ
      - cho tôi nói chuyện với người thật
      - gặp tư vấn viên
      - kết nối tôi với nhân viên
      - tôi cần người hỗ trợ trực tiếp
      - chuyển cho người phụ trách giúp tôi
      - nhờ nhân viên gọi lại cho tôi
      - tôi muốn để lại lời nhắn
