title: {en: Staying well, zh-Hant: 保持健康, zh: 保持健康}
level: beginner
topic: health
grammar: modal
hint:
  en: Use "should" to give advice, and "must" for something very important.
  zh-Hant: 給建議用 should，說一定要做的事用 must。
  zh: 给建议用 should，说一定要做的事用 must。
words:
  - {word: water, picture: 💧, zh-Hant: 水, zh: 水}
  - {word: sleep, picture: 😴, zh-Hant: 睡覺, zh: 睡觉}
  - {word: medicine, picture: 💊, zh-Hant: 藥, zh: 药}
  - {word: hospital, picture: 🏥, zh-Hant: 醫院, zh: 医院}
  - {word: soap, picture: 🧼, zh-Hant: 肥皂, zh: 肥皂}
  - {word: salad, picture: 🥗, zh-Hant: 沙律, zh: 沙拉}
  - {word: fruit, zh-Hant: 水果, zh: 水果}
  - {word: rest, zh-Hant: 休息, zh: 休息}
examples:
  - You should drink more water.
  - We must wash our hands with soap.
  - Children should eat fruit every day.
  - You must not play with medicine.
  - You should sleep well every night.
  - He should rest at home today.
questions:
  - Your friend has a cold. What should your friend do?
  - What should we eat to stay healthy?
  - What must we do before we eat?
  - I am very tired. What should I do?
activities: [point, point, name, meaning, talk, talk, repeat, gap, gap, order, fix, instruct, instruct, use, use, talk, talk, talk]
