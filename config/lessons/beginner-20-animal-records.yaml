title: {en: The biggest and the fastest, zh-Hant: 動物之最, zh: 动物之最}
level: beginner
topic: animals
grammar: superlative
hint:
  en: To pick one from a whole group, use words like "the biggest" or "the fastest".
  zh-Hant: 說一群之中最突出的一個，用 the biggest 或 the fastest 這類說法。
  zh: 说一群之中最突出的一个，用 the biggest 或 the fastest 这类说法。
words:
  - {word: whale, picture: 🐳, zh-Hant: 鯨魚, zh: 鲸鱼}
  - {word: giraffe, picture: 🦒, zh-Hant: 長頸鹿, zh: 长颈鹿}
  - {word: mouse, picture: 🐭, zh-Hant: 老鼠, zh: 老鼠}
  - {word: turtle, picture: 🐢, zh-Hant: 龜, zh: 龟}
  - {word: ant, picture: 🐜, zh-Hant: 螞蟻, zh: 蚂蚁}
  - {word: duck, picture: 🦆, zh-Hant: 鴨子, zh: 鸭子}
  - {word: sheep, picture: 🐑, zh-Hant: 綿羊, zh: 绵羊}
  - {word: butterfly, picture: 🦋, zh-Hant: 蝴蝶, zh: 蝴蝶}
examples:
  - The blue whale is the biggest animal.
  - The giraffe is the tallest animal.
  - The ant is the smallest animal here.
  - My turtle is the slowest in the race.
  - This butterfly is the most beautiful of all.
  - That sheep is the oldest on the farm.
questions:
  - What is the best pet, and why?
  - What is the biggest animal you know?
  - Which animal is the funniest, and why?
  - What is the most beautiful place you know?
activities: [point, point, name, name, repeat, talk, talk, meaning, gap, gap, order, instruct, did, fix, use, talk, talk]
