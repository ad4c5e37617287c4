title: {en: Last weekend, zh-Hant: 上個週末, zh: 上个周末}
level: beginner
topic: hobbies
grammar: past_simple
hint:
  en: For finished actions, many verbs change like "play" and "played".
  zh-Hant: 說已經過去的事，很多動詞要加 ed，例如 play 變成 played。
  zh: 说已经过去的事，很多动词要加 ed，例如 play 变成 played。
words:
  - {word: piano, picture: 🎹, zh-Hant: 鋼琴, zh: 钢琴}
  - {word: guitar, picture: 🎸, zh-Hant: 結他, zh: 吉他}
  - {word: film, picture: 🎬, zh-Hant: 電影, zh: 电影}
  - {word: game, picture: 🎮, zh-Hant: 遊戲, zh: 游戏}
  - {word: picture, picture: 🖼️, zh-Hant: 圖畫, zh: 图画}
  - {word: tennis, picture: 🎾, zh-Hant: 網球, zh: 网球}
  - {word: park, zh-Hant: 公園, zh: 公园}
  - {word: friend, zh-Hant: 朋友, zh: 朋友}
examples:
  - I played the piano yesterday.
  - We watched a film last night.
  - She painted a picture on Sunday.
  - They walked to the park yesterday.
  - He visited his friend last week.
  - We played a new game on Saturday.
questions:
  - What did you do last weekend?
  - What did you watch or listen to yesterday?
  - Who did you talk to yesterday, and what about?
  - What games did you play when you were little?
activities: [point, point, name, repeat, repeat, gap, did, did, talk, talk, order, tense, tense, fix, did, use, talk, talk]
