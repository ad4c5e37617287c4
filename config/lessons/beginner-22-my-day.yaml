title: {en: From morning to night, zh-Hant: 從早到晚, zh: 从早到晚}
level: beginner
topic: time
grammar: past_continuous
hint:
  en: Use "was" or "were" with a verb like "eating" for an action in progress in the past.
  zh-Hant: 說過去某個時候正在做的事，用 was 或 were，再加 eating 這類動詞。
  zh: 说过去某个时候正在做的事，用 was 或 were，再加 eating 这类动词。
words:
  - {word: clock, picture: 🕰️, zh-Hant: 時鐘, zh: 时钟}
  - {word: morning, picture: 🌅, zh-Hant: 早上, zh: 早上}
  - {word: night, picture: 🌃, zh-Hant: 夜晚, zh: 夜晚}
  - {word: phone, picture: 📱, zh-Hant: 電話, zh: 电话}
  - {word: newspaper, picture: 📰, zh-Hant: 報紙, zh: 报纸}
  - {word: shower, picture: 🚿, zh-Hant: 淋浴, zh: 淋浴}
  - {word: breakfast, zh-Hant: 早餐, zh: 早餐}
  - {word: homework, zh-Hant: 功課, zh: 作业}
examples:
  - I was eating breakfast at seven.
  - She was doing her homework at five.
  - We were sleeping when the phone rang.
  - He was reading the newspaper at noon.
  - They were playing outside all morning.
  - It was raining all night.
questions:
  - What were you doing at eight last night?
  - What were you doing before this lesson?
  - What were people around you doing this morning?
  - What were you doing the last time it rained?
activities: [talk, talk, point, name, meaning, repeat, repeat, gap, gap, order, tense, tense, did, did, fix, use, talk, talk]
