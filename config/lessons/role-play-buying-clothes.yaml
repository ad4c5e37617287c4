title: {en: "Buying a T-shirt", zh-Hant: 買T恤, zh: 买T恤}
kind: conversation
level: beginner
picture: 👕
scene: I work in a clothes shop, and you want something new.
goals:
  - say: Good morning! What are you looking for?
    goal: Say what clothes you want.
    needs: [[any clothing, shirt, shoe]]
    example: I am looking for a T-shirt.
  - say: What colour would you like?
    goal: Choose a colour.
    needs: [[any colour]]
    example: I would like a blue one.
  - say: "What size do you need: small, medium or large?"
    goal: Choose a size.
    needs: [[small, medium, large, big, middle]]
    example: I need a small one, please.
  - say: Here is one in your size.
    goal: Ask the price.
    needs: [[how much, price, cost]]
    example: How much does it cost?
  - say: It is fifty dollars.
    goal: Say if you will buy it.
    needs: [[take, buy, yes, ok, no, expensive, want]]
    example: OK, I will take it.
ending: Here is your bag. Have a nice day!
