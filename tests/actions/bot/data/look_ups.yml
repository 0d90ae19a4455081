version: "3.1"

nlu:
  - intent: look_up_prices
    examples: |
      - How much is a ticket for the [castle](sight)?
      - What does the [zoo](sight) cost?
      - price of the [art museum](sight)
      - [aquarium](sight) entrance fee
      - What does the [circus](sight) cost?
      - What does the [zoo garage](sight) cost?
      - How much is a ticket?
      - What does it cost?
  - intent: look_up_hours
    examples: |
      - When does the [castle](sight) open?
      - opening hours of the [zoo](sight)
      - What time does the [aquarium](sight) close?
      - When does it open?
      - opening hours

stories:
  - story: look up a price
    steps:
      - intent: look_up_prices
      - action: action_look_up

  - story: look up opening hours
    steps:
      - intent: look_up_hours
      - action: action_look_up

  - story: the project's own action
    steps:
      - intent: process
      - action: action_process
