version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey
      - hi there
      - good morning
      - good afternoon
      - good evening
      - is anyone there
  - intent: thanks
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - great, thank you
      - that helped
      - many thanks
  - intent: goodbye
    examples: |
      - goodbye
      - bye
      - see you
      - bye for now
      - that's all
      - have a nice day
