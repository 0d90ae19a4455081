version: "3.1"

nlu:
  - intent: greet
    examples: |
      - 안녕하세요
      - 안녕
      - 반갑습니다
      - 여보세요
      - 좋은 아침이에요
      - 안녕하십니까
      - 하이
  - intent: thanks
    examples: |
      - 감사합니다
      - 고마워요
      - 고맙습니다
      - 정말 고마워
      - 도움이 됐어요
      - 감사해요
  - intent: goodbye
    examples: |
      - 안녕히 계세요
      - 잘 있어
      - 다음에 봐요
      - 이만 갈게요
      - 수고하세요
      - 좋은 하루 되세요
