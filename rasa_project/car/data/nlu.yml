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
      - ok
      - got it
  - intent: goodbye
    examples: |
      - goodbye
      - bye
      - see you
      - bye for now
      - that's all
      - have a nice day
  - intent: never_mind
    examples: |
      - never mind
      - no thanks
      - forget it
      - I'd rather not
  - intent: request_person
    examples: |
      - I want to talk to a person
      - can I speak to a human
      - talk to an agent
      - connect me to customer support
      - I need a real person
      - human please
      - put me through to someone
      - can someone get back to me
      - leave a message for your team
      - live agent
      - operator
  - intent: look_up_capacities
    examples: |
      - How much does the [fuel tank](body) hold?
      - how big is the [boot](body)
      - What is the [engine oil](maintenance) capacity?
      - how many litres of [coolant](maintenance) does it take
      - How much [oil](maintenance) does the [engine](chassis) need?
      - [washer fluid](maintenance) capacity
      - What's the volume of the [trunk](body) in liters?
      - how much [petrol](maintenance) fits in the [tank](body)
      - What quantity of [brake fluid](maintenance) goes in the system?
      - how much fluid does the [gearbox](chassis) take
      - What amount of [refrigerant](air_conditioning) is in the car?
      - size of the [petrol tank](body)
      - How large is the [Tavi](car_type)'s [luggage compartment](body)?
      - how much space is there in the [boot](body)
      - How much [screenwash](maintenance) can I put in?
      - total [antifreeze](maintenance) needed for a full refill
      - how many gallons to fill the [gas tank](body) from empty
      - How much room does the [glovebox](body) have?
      - maximum capacity of the vehicle's [cooling system](chassis)
      - How much does it hold?
      - what is the capacity
      - How many litres does it take?
      - how big is it
      - I need to know a capacity
      - and what about the [coolant](maintenance)?
      - and the [fuel tank](body)?
