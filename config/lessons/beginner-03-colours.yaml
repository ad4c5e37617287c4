title: {en: Colours, zh-Hant: 顏色, zh: 颜色}
level: beginner
topic: colours
hint:
  en: Listen and tap the colour, then say it with me.
  zh-Hant: 聽一聽，點選顏色，然後跟我一起說。
  zh: 听一听，点选颜色，然后跟我一起说。
words:
  - {word: red, picture: 🔴, zh-Hant: 紅色, zh: 红色}
  - {word: blue, picture: 🔵, zh-Hant: 藍色, zh: 蓝色}
  - {word: green, picture: 🟢, zh-Hant: 綠色, zh: 绿色}
  - {word: yellow, picture: 🟡, zh-Hant: 黃色, zh: 黄色}
  - {word: black, picture: ⚫, zh-Hant: 黑色, zh: 黑色}
  - {word: white, picture: ⚪, zh-Hant: 白色, zh: 白色}
  - {word: purple, picture: 🟣, zh-Hant: 紫色, zh: 紫色}
  - {word: brown, picture: 🟤, zh-Hant: 棕色, zh: 棕色}
examples:
  - It is red.
  - It is blue.
  - I like green.
  - The banana is yellow.
questions:
  - What colours do you like?
  - What colours can you see?
  - What things are red?
  - What things are green?
activities: [point, point, point, name, point, point, point, name, name, point, point, name, name, name, repeat, repeat]
