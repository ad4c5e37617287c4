title: {en: The robot's cake, zh-Hant: 機械人的蛋糕, zh: 机器人的蛋糕}
kind: story
level: beginner
picture: 🎂
passage: |
  It was Anna's birthday. Her robot, Bobo, wanted to make a cake for her. He got up at six o'clock and went to the kitchen.

  Bobo took eggs, milk and butter. He needed sugar, too. But sugar and salt are both white, and Bobo took the salt!

  Anna ate some cake and made a funny face. Then she smiled. "Let's make a new one together," she said. The second cake was delicious.
comprehension:
  - {question: "What did Bobo want to make?", answers: [He wanted to make a cake.]}
  - {question: "What time did Bobo get up?", answers: [He got up at six o'clock.]}
  - {question: "What did Bobo take by mistake?", answers: [He took the salt.]}
  - {question: "How was the second cake?", answers: [It was delicious., It was good.]}
questions:
  - What do you do on your birthday?
  - What food can you make?
words:
  - {word: butter, zh-Hant: 牛油, zh: 黄油}
  - {word: sugar, zh-Hant: 糖, zh: 糖}
  - {word: salt, zh-Hant: 鹽, zh: 盐}
  - {word: together, zh-Hant: 一起, zh: 一起}
  - {word: delicious, zh-Hant: 美味的, zh: 美味的}
