title: {en: Families, zh-Hant: 家庭, zh: 家庭}
level: beginner
topic: family
grammar: present_simple
hint:
  en: After he or she, the verb usually ends with the letter s.
  zh-Hant: 在 he 或 she 後面，動詞通常要加 s。
  zh: 在 he 或 she 后面，动词通常要加 s。
words:
  - {word: mother, picture: 👩, zh-Hant: 媽媽, zh: 妈妈}
  - {word: father, picture: 👨, zh-Hant: 爸爸, zh: 爸爸}
  - {word: baby, picture: 👶, zh-Hant: 嬰兒, zh: 婴儿}
  - {word: grandmother, picture: 👵, zh-Hant: 祖母, zh: 祖母}
  - {word: grandfather, picture: 👴, zh-Hant: 祖父, zh: 祖父}
  - {word: sister, zh-Hant: 姐妹, zh: 姐妹}
  - {word: brother, zh-Hant: 兄弟, zh: 兄弟}
  - {word: family, zh-Hant: 家庭, zh: 家庭}
examples:
  - My mother likes green apples.
  - My father makes breakfast every day.
  - The baby drinks warm milk.
  - My sister plays with her cat.
  - His brother walks to school.
  - Her grandmother lives near the park.
questions:
  - Who do you like to talk to, and what does that person like?
  - What does a baby do all day?
  - Think of someone you love. What does that person do every day?
  - What does a happy family do together?
activities: [point, point, name, name, talk, talk, repeat, repeat, meaning, gap, gap, order, instruct, instruct, fix, talk, talk]
