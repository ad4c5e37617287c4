title: {en: The price of tourism, zh-Hant: 旅遊業的代價, zh: 旅游业的代价}
level: advanced
picture: 🧳
topic: travel
grammar: superlative
hint:
  en: Strengthen a superlative with "by far", or soften it with "one of the".
  zh-Hant: 用 by far 加強最高級的語氣，用 one of the 使語氣緩和。
  zh: 用 by far 加强最高级的语气，用 one of the 使语气缓和。
words:
  - {word: destination, zh-Hant: 目的地, zh: 目的地}
  - {word: heritage, zh-Hant: 文化遺產, zh: 文化遗产}
  - {word: tourism, zh-Hant: 旅遊業, zh: 旅游业}
  - {word: landscape, zh-Hant: 風景, zh: 风景}
  - {word: economy, zh-Hant: 經濟, zh: 经济}
  - {word: remote, zh-Hant: 偏遠的, zh: 偏远的}
  - {word: impact, zh-Hant: 影響, zh: 影响}
  - {word: accommodation, zh-Hant: 住宿, zh: 住宿}
examples:
  - The island is by far the most popular destination in the region.
  - These temples are among the finest examples of our cultural heritage.
  - Tourism is one of the largest sources of income for the local economy.
  - It was the most dramatic landscape I had ever seen.
  - Even the most remote villages now receive thousands of visitors a year.
  - Cruise ships have the greatest impact on small historic towns.
questions:
  - What is the most striking place you have seen or read about?
  - What are the most serious problems that tourism causes?
  - What is the best way to understand another culture?
  - Which part of your local heritage is the most important to preserve, and why?
activities: [talk, talk, talk, meaning, meaning, gap, gap, order, fix, instruct, did, fix, use, use, talk, talk, talk]
