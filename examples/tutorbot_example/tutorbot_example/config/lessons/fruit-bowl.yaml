title: {en: The fruit bowl}
level: beginner
words:
  - {word: apple, picture: 🍎, zh-Hant: 蘋果, zh: 苹果}
  - {word: banana, picture: 🍌, zh-Hant: 香蕉, zh: 香蕉}
  - {word: pear, picture: 🍐, zh-Hant: 梨, zh: 梨}
activities: [repeat, repeat, repeat, recall]
