title: {en: I can do it, zh-Hant: 我做得到, zh: 我做得到}
level: beginner
topic: sports
grammar: modal
hint:
  en: After "can", the verb never changes.
  zh-Hant: can 後面的動詞要用原形。
  zh: can 后面的动词要用原形。
words:
  - {word: swim, picture: 🏊, zh-Hant: 游泳, zh: 游泳}
  - {word: run, picture: 🏃, zh-Hant: 跑步, zh: 跑步}
  - {word: dance, picture: 💃, zh-Hant: 跳舞, zh: 跳舞}
  - {word: climb, picture: 🧗, zh-Hant: 攀爬, zh: 攀爬}
  - {word: football, picture: ⚽, zh-Hant: 足球, zh: 足球}
  - {word: basketball, picture: 🏀, zh-Hant: 籃球, zh: 篮球}
  - {word: bike, picture: 🚲, zh-Hant: 單車, zh: 自行车}
  - {word: jump, zh-Hant: 跳, zh: 跳}
examples:
  - I can swim very well.
  - My dog can run fast.
  - She can ride a bike.
  - We can play football after school.
  - A monkey can climb a tall tree.
  - Can you dance with me?
questions:
  - What can you do well?
  - What games can people play in a park?
  - What can a monkey do?
  - What can a robot do?
activities: [talk, talk, point, point, name, name, repeat, meaning, gap, order, instruct, instruct, instruct, fix, use, talk, talk]
