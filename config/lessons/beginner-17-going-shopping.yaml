title: {en: Going shopping, zh-Hant: 去購物, zh: 去购物}
level: beginner
topic: shopping
grammar: going_to
hint:
  en: Use "going to" before a verb to talk about your plans.
  zh-Hant: 在動詞前面用 going to，說說你的計劃。
  zh: 在动词前面用 going to，说说你的计划。
words:
  - {word: money, picture: 💵, zh-Hant: 錢, zh: 钱}
  - {word: toy, picture: 🧸, zh-Hant: 玩具, zh: 玩具}
  - {word: watch, picture: ⌚, zh-Hant: 手錶, zh: 手表}
  - {word: camera, picture: 📷, zh-Hant: 相機, zh: 相机}
  - {word: ball, picture: ⚽, zh-Hant: 球, zh: 球}
  - {word: shop, picture: 🏪, zh-Hant: 商店, zh: 商店}
  - {word: market, zh-Hant: 市場, zh: 市场}
  - {word: buy, zh-Hant: 買, zh: 买}
examples:
  - I am going to buy a ball.
  - She is going to choose a toy.
  - We are going to visit the market.
  - He is going to save his money.
  - They are going to open a shop.
  - I am going to get a new watch.
questions:
  - You are in a big shop. What are you going to buy?
  - What are you going to do this weekend?
  - We need food for a picnic. What are you going to get?
  - What are you going to do after this lesson?
activities: [point, point, name, name, talk, talk, repeat, gap, gap, order, will, will, tense, tense, use, talk, talk]
