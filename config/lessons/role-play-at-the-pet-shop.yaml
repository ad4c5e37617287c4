title: {en: "At the pet shop", zh-Hant: 在寵物店, zh: 在宠物店}
kind: conversation
level: beginner
picture: 🐹
scene: I work in a pet shop, and you are choosing a pet.
goals:
  - say: Hello! What pet would you like?
    goal: Name an animal.
    needs: [[any animal]]
    example: I would like a rabbit.
  - say: What a nice pet! What colour do you want?
    goal: Choose a colour.
    needs: [[any colour]]
    example: I want a white one.
  - say: Here is one. It looks hungry!
    goal: Ask what it eats.
    needs: [[eat, food, feed]]
    example: What does it eat?
  - say: It eats the food in this bag. The bag is free today.
    goal: Say thank you.
    needs: [[thank, thanks]]
    example: Thank you very much!
ending: You are welcome. Take good care of your pet!
