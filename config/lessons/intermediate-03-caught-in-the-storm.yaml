title: {en: Caught in the storm, zh-Hant: 遇上風暴, zh: 遇上风暴}
level: intermediate
topic: weather
grammar: past_continuous
hint:
  en: Use the past continuous for the background, and the past simple for what interrupted it.
  zh-Hant: 用過去進行式交代背景，用一般過去式說突然發生的事。
  zh: 用过去进行时交代背景，用一般过去时说突然发生的事。
words:
  - {word: storm, zh-Hant: 風暴, zh: 风暴}
  - {word: lightning, picture: ⚡, zh-Hant: 閃電, zh: 闪电}
  - {word: thunder, zh-Hant: 雷聲, zh: 雷声}
  - {word: fog, picture: 🌫️, zh-Hant: 霧, zh: 雾}
  - {word: flood, zh-Hant: 水災, zh: 水灾}
  - {word: roof, zh-Hant: 屋頂, zh: 屋顶}
  - {word: traffic, zh-Hant: 交通, zh: 交通}
  - {word: shelter, zh-Hant: 躲避的地方, zh: 躲避的地方}
examples:
  - We were walking home when the storm began.
  - I was closing the window when I saw the lightning.
  - The children were sleeping when the thunder woke them.
  - She was driving slowly because of the thick fog.
  - Rain was coming through the roof all night.
  - People were looking for shelter under the bridge.
questions:
  - What were you doing the last time the weather suddenly changed?
  - What was happening around you at this time yesterday?
  - Think of a very hot or wet day. What were people doing?
  - What were you doing when you last heard some surprising news?
activities: [talk, talk, meaning, repeat, gap, gap, order, tense, tense, did, did, fix, fix, use, talk, talk, talk]
