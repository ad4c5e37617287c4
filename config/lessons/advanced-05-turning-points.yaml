title: {en: Turning points, zh-Hant: 人生轉捩點, zh: 人生转折点}
level: advanced
picture: 🧭
topic: family
grammar: past_perfect
hint:
  en: Use the past perfect to step back from a story and explain what had happened before.
  zh-Hant: 用過去完成式，回頭交代故事之前已經發生的事。
  zh: 用过去完成时，回头交代故事之前已经发生的事。
words:
  - {word: generation, zh-Hant: 一代人, zh: 一代人}
  - {word: childhood, zh-Hant: 童年, zh: 童年}
  - {word: relative, zh-Hant: 親戚, zh: 亲戚}
  - {word: tradition, zh-Hant: 傳統, zh: 传统}
  - {word: fortune, zh-Hant: 財富, zh: 财富}
  - {word: decision, zh-Hant: 決定, zh: 决定}
  - {word: memory, zh-Hant: 回憶, zh: 回忆}
  - {word: settle, zh-Hant: 定居, zh: 定居}
examples:
  - Nobody of her generation had ever studied abroad before she did.
  - He had spent his entire childhood on a farm before moving to the city.
  - A distant relative had already found them a room by the time they arrived.
  - The tradition had almost disappeared when my aunt brought it back.
  - By the age of forty, she had made a fortune and given it away.
  - They realised only later that they had made the right decision.
questions:
  - Think of an important decision you made. What had led up to it?
  - When did something turn out differently from what you had expected?
  - Think of an older person you admire. What had that person achieved by middle age?
  - When did you last change your mind, and what had you believed until then?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, order, did, did, fix, fix, use, use, talk, talk, talk]
