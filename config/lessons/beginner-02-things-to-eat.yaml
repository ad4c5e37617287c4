title: {en: Things to eat, zh-Hant: 好吃的東西, zh: 好吃的东西}
level: beginner
topic: food
hint:
  en: Listen and tap the food, then say its name.
  zh-Hant: 聽一聽，點選食物，然後說出它的名稱。
  zh: 听一听，点选食物，然后说出它的名称。
words:
  - {word: apple, picture: 🍎, zh-Hant: 蘋果, zh: 苹果}
  - {word: banana, picture: 🍌, zh-Hant: 香蕉, zh: 香蕉}
  - {word: egg, picture: 🥚, zh-Hant: 雞蛋, zh: 鸡蛋}
  - {word: cake, picture: 🍰, zh-Hant: 蛋糕, zh: 蛋糕}
  - {word: bread, picture: 🍞, zh-Hant: 麵包, zh: 面包}
  - {word: milk, picture: 🥛, zh-Hant: 牛奶, zh: 牛奶}
  - {word: rice, picture: 🍚, zh-Hant: 米飯, zh: 米饭}
  - {word: orange, picture: 🍊, zh-Hant: 橙, zh: 橙子}
examples:
  - It is an apple.
  - It is a banana.
  - I like cake.
  - I like milk.
questions:
  - What food do you like?
  - What fruit do you like?
  - What do you drink?
  - What do you eat in the morning?
activities: [point, point, point, name, point, point, name, point, point, point, name, name, point, name, name, name]
