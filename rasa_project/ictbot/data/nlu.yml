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
  - intent: goodbye
    examples: |
      - tạm biệt
      - hẹn gặp lại
      - tạm biệt nhé
      - tôi hỏi xong rồi
      - bye
      - chúc một ngày tốt lành
