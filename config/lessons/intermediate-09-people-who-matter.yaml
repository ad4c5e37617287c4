title: {en: People who matter, zh-Hant: 重要的人, zh: 重要的人}
level: intermediate
picture: 🤝
topic: friends
grammar: relative_clause
hint:
  en: Use "who" to say more about a person, and "which" to say more about a thing.
  zh-Hant: 補充說明人物用 who，補充說明事物用 which。
  zh: 补充说明人物用 who，补充说明事物用 which。
words:
  - {word: neighbour, zh-Hant: 鄰居, zh: 邻居}
  - {word: classmate, zh-Hant: 同學, zh: 同学}
  - {word: secret, zh-Hant: 秘密, zh: 秘密}
  - {word: advice, zh-Hant: 建議, zh: 建议}
  - {word: trust, zh-Hant: 信任, zh: 信任}
  - {word: honest, zh-Hant: 誠實的, zh: 诚实的}
  - {word: joke, zh-Hant: 笑話, zh: 笑话}
  - {word: stranger, zh-Hant: 陌生人, zh: 陌生人}
examples:
  - I have a neighbour who grows tomatoes on her roof.
  - The classmate who sits beside me is from Canada.
  - A good friend is someone who can keep a secret.
  - She gave me some advice which really helped.
  - People who are honest make the best friends.
  - He told a joke which made everyone laugh.
questions:
  - What kind of person makes a good friend?
  - Can you describe someone who has helped you?
  - What are some activities which bring people together?
  - What kind of people do you find it hard to work with?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, order, order, instruct, did, fix, fix, use, talk, talk, talk]
