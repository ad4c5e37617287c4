title: {en: Look outside, zh-Hant: 看看窗外, zh: 看看窗外}
level: beginner
topic: weather
grammar: present_continuous
hint:
  en: To say what is happening now, use words like "it is raining".
  zh-Hant: 說現在正在發生的事，可以用 it is raining 這樣的句子。
  zh: 说现在正在发生的事，可以用 it is raining 这样的句子。
words:
  - {word: sun, picture: ☀️, zh-Hant: 太陽, zh: 太阳}
  - {word: rain, picture: 🌧️, zh-Hant: 雨, zh: 雨}
  - {word: snow, picture: ❄️, zh-Hant: 雪, zh: 雪}
  - {word: wind, picture: 🌬️, zh-Hant: 風, zh: 风}
  - {word: umbrella, picture: ☂️, zh-Hant: 雨傘, zh: 雨伞}
  - {word: rainbow, picture: 🌈, zh-Hant: 彩虹, zh: 彩虹}
  - {word: kite, picture: 🪁, zh-Hant: 風箏, zh: 风筝}
  - {word: sky, zh-Hant: 天空, zh: 天空}
examples:
  - The sun is shining today.
  - We are walking in the rain.
  - The children are playing in the snow.
  - She is holding a yellow umbrella.
  - I am looking at the rainbow.
  - He is flying a big kite.
questions:
  - What is happening outside now?
  - Imagine a sunny day at the beach. What are people doing?
  - Imagine a rainy street. What are people wearing?
  - Imagine you are in the snow. What are you doing?
activities: [talk, talk, point, name, name, repeat, meaning, gap, doing, doing, order, tense, tense, fix, use, talk, talk]
