title: {en: Animals, zh-Hant: 動物, zh: 动物}
level: beginner
topic: animals
hint:
  en: Listen to the word, and tap the right animal.
  zh-Hant: 聽一聽，然後點選正確的動物。
  zh: 听一听，然后点选正确的动物。
words:
  - {word: cat, picture: 🐱, zh-Hant: 貓, zh: 猫}
  - {word: dog, picture: 🐶, zh-Hant: 狗, zh: 狗}
  - {word: fish, picture: 🐟, zh-Hant: 魚, zh: 鱼}
  - {word: bird, picture: 🐦, zh-Hant: 鳥, zh: 鸟}
  - {word: pig, picture: 🐷, zh-Hant: 豬, zh: 猪}
  - {word: cow, picture: 🐮, zh-Hant: 牛, zh: 牛}
  - {word: horse, picture: 🐴, zh-Hant: 馬, zh: 马}
  - {word: rabbit, picture: 🐰, zh-Hant: 兔子, zh: 兔子}
examples:
  - It is a cat.
  - It is a dog.
  - I see a bird.
  - I like the rabbit.
questions:
  - What animals do you like?
  - What animals are big?
  - What animals are small?
  - What animals can swim?
activities: [point, point, point, name, point, point, point, name, point, point, name, name, point, name, name, name]
