title: {en: "At the café", zh-Hant: 在餐廳, zh: 在餐厅}
kind: conversation
level: beginner
picture: 🍜
scene: I work in a café, and you are hungry.
goals:
  - say: Welcome! What would you like to eat?
    goal: Order some food.
    needs: [[any food, dim sum, burger, fries]]
    example: I would like some noodles, please.
  - say: Good choice. And what would you like to drink?
    goal: Order a drink.
    needs: [[any beverage, water, juice, coke, cola, nothing]]
    example: Can I have some orange juice, please?
  - say: Here you are. Enjoy your meal!
    goal: Ask how much it is.
    needs: [[how much, price, cost, bill]]
    example: How much is it?
  - say: It is forty dollars.
    goal: Pay, and say thank you.
    needs: [[thank, thanks, here you are, here is]]
    example: Here you are. Thank you!
ending: Goodbye! Come again soon.
