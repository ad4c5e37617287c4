title: {en: The summer holidays, zh-Hant: 暑假, zh: 暑假}
level: beginner
topic: holidays
grammar: conditional
hint:
  en: After "if", use the present, and use "will" in the other half of the sentence.
  zh-Hant: if 後面用現在式，句子的另一半用 will。
  zh: if 后面用现在时，句子的另一半用 will。
words:
  - {word: tent, picture: ⛺, zh-Hant: 帳篷, zh: 帐篷}
  - {word: island, picture: 🏝️, zh-Hant: 島, zh: 岛}
  - {word: hotel, picture: 🏨, zh-Hant: 酒店, zh: 酒店}
  - {word: suitcase, picture: 🧳, zh-Hant: 行李箱, zh: 行李箱}
  - {word: castle, picture: 🏰, zh-Hant: 城堡, zh: 城堡}
  - {word: ship, picture: 🚢, zh-Hant: 輪船, zh: 轮船}
  - {word: picnic, zh-Hant: 野餐, zh: 野餐}
  - {word: holiday, zh-Hant: 假期, zh: 假期}
examples:
  - If it is sunny, we will have a picnic.
  - If it rains, we will stay in the tent.
  - If we have time, we will visit the castle.
  - I will carry your suitcase if you are tired.
  - If you hurry, you will catch the ship.
  - We will swim if the hotel has a pool.
questions:
  - What will you do if it is sunny this weekend?
  - What will you do if it rains tomorrow?
  - If you go on a trip, what will you take?
  - If a friend visits your town, where will you go?
activities: [talk, talk, point, name, meaning, repeat, repeat, gap, gap, order, order, will, will, fix, use, talk, talk, talk]
