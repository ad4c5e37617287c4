title: {en: "How did you feel?", zh-Hant: 你當時覺得怎樣？, zh: 你当时觉得怎样？}
level: beginner
topic: feelings
grammar: past_simple
hint:
  en: After "did" or "did not", use the plain form of the verb.
  zh-Hant: did 或 did not 後面的動詞要用原形。
  zh: did 或 did not 后面的动词要用原形。
words:
  - {word: happy, picture: 😊, zh-Hant: 開心, zh: 开心}
  - {word: sad, picture: 😢, zh-Hant: 傷心, zh: 伤心}
  - {word: angry, picture: 😠, zh-Hant: 生氣, zh: 生气}
  - {word: tired, picture: 😴, zh-Hant: 疲倦, zh: 疲倦}
  - {word: afraid, picture: 😨, zh-Hant: 害怕, zh: 害怕}
  - {word: sick, picture: 🤒, zh-Hant: 生病, zh: 生病}
  - {word: hungry, zh-Hant: 肚子餓, zh: 肚子饿}
  - {word: proud, zh-Hant: 自豪, zh: 自豪}
examples:
  - I felt happy at the party.
  - She looked sad this morning.
  - Why did he get angry?
  - We felt tired after the long walk.
  - He did not feel hungry last night.
  - Did you feel sick on the boat?
questions:
  - What made you happy this week?
  - When did you last feel very tired, and why?
  - What made you laugh last week?
  - What did you do the last time a friend was sad?
activities: [point, point, name, name, talk, talk, meaning, gap, did, did, order, tense, fix, fix, use, talk, talk, talk]
