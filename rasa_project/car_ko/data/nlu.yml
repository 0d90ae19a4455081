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
      - 네
      - 알겠습니다
  - intent: goodbye
    examples: |
      - 안녕히 계세요
      - 잘 있어
      - 다음에 봐요
      - 이만 갈게요
      - 수고하세요
      - 좋은 하루 되세요
  - intent: never_mind
    examples: |
      - 됐어요
      - 아니요, 괜찮아요
      - 그만둘게요
      - 필요 없어요
      - 안 할래요
  - intent: request_person
    examples: |
      - 상담원 연결해 주세요
      - 사람과 이야기하고 싶어요
      - 상담원
      - 직원과 상담하고 싶어요
      - 상담사 바꿔 줘
      - 담당자에게 문의를 남기고 싶어요
      - 담당자가 연락해 주세요
      - 챗봇 말고 사람이랑 얘기할래요
