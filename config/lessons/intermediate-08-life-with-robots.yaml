title: {en: Life in the future, zh-Hant: 未來生活, zh: 未来生活}
level: intermediate
topic: technology
grammar: future_will
hint:
  en: Use "will" for predictions, and add "probably" when you are less sure.
  zh-Hant: 作預測時用 will，不太肯定時可以加 probably。
  zh: 作预测时用 will，不太肯定时可以加 probably。
words:
  - {word: robot, picture: 🤖, zh-Hant: 機械人, zh: 机器人}
  - {word: battery, picture: 🔋, zh-Hant: 電池, zh: 电池}
  - {word: screen, zh-Hant: 屏幕, zh: 屏幕}
  - {word: machine, zh-Hant: 機器, zh: 机器}
  - {word: internet, zh-Hant: 互聯網, zh: 互联网}
  - {word: message, zh-Hant: 訊息, zh: 消息}
  - {word: electricity, zh-Hant: 電力, zh: 电力}
  - {word: invent, zh-Hant: 發明, zh: 发明}
examples:
  - One day a robot will cook all our meals.
  - This battery will probably last for a whole week.
  - A machine will never replace a good friend.
  - Most cars will run on electricity in the future.
  - I will send you a message when I arrive.
  - What will scientists invent in the next ten years?
questions:
  - How will homes change in the next twenty years?
  - What jobs will robots do, and what will people still do?
  - How will children learn in the future?
  - Which everyday objects will disappear, and why?
activities: [talk, talk, talk, meaning, repeat, gap, order, tense, tense, will, will, will, fix, use, use, talk, talk]
