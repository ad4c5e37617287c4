title: {en: Bigger and smaller, zh-Hant: 比一比, zh: 比一比}
level: beginner
topic: nature
grammar: comparative
hint:
  en: To compare two things, use words like "bigger than" or "smaller than".
  zh-Hant: 比較兩樣東西時，用 bigger than 或 smaller than 這類說法。
  zh: 比较两样东西时，用 bigger than 或 smaller than 这类说法。
words:
  - {word: mountain, picture: ⛰️, zh-Hant: 山, zh: 山}
  - {word: flower, picture: 🌷, zh-Hant: 花, zh: 花}
  - {word: moon, picture: 🌙, zh-Hant: 月亮, zh: 月亮}
  - {word: star, picture: ⭐, zh-Hant: 星星, zh: 星星}
  - {word: leaf, picture: 🍃, zh-Hant: 葉子, zh: 叶子}
  - {word: sea, picture: 🌊, zh-Hant: 海, zh: 海}
  - {word: river, zh-Hant: 河, zh: 河}
  - {word: hill, zh-Hant: 小山, zh: 小山}
examples:
  - A mountain is higher than a hill.
  - The sea is deeper than the river.
  - This flower is smaller than my hand.
  - The sun is bigger than the moon.
  - This leaf is longer than that one.
  - That star is brighter than the others.
questions:
  - How is an elephant different from a mouse?
  - Which is better, the sea or the mountains, and why?
  - How is summer different from winter?
  - What animals are faster than people?
activities: [point, point, name, name, repeat, meaning, talk, talk, gap, gap, order, instruct, instruct, fix, use, talk, talk]
