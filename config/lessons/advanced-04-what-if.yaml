title: {en: "What if things were different?", zh-Hant: 假如一切不一樣, zh: 假如一切不一样}
level: advanced
picture: 🔮
topic: feelings
grammar: conditional
hint:
  en: To imagine a different present, use the past after "if" and "would" for the result.
  zh-Hant: 假設與現在不同的情況，if 後面用過去式，結果用 would。
  zh: 假设与现在不同的情况，if 后面用过去时，结果用 would。
words:
  - {word: confidence, zh-Hant: 信心, zh: 信心}
  - {word: ambition, zh-Hant: 抱負, zh: 抱负}
  - {word: anxious, zh-Hant: 焦慮的, zh: 焦虑的}
  - {word: courage, zh-Hant: 勇氣, zh: 勇气}
  - {word: opportunity, zh-Hant: 機會, zh: 机会}
  - {word: pressure, zh-Hant: 壓力, zh: 压力}
  - {word: grateful, zh-Hant: 感激的, zh: 感激的}
  - {word: risk, zh-Hant: 風險, zh: 风险}
examples:
  - If I had more confidence, I would speak up in meetings.
  - She would feel less anxious if she knew what to expect.
  - If he had the courage, he would tell them the truth.
  - What would you do if you were offered the opportunity to live abroad?
  - If students were under less pressure, they might enjoy learning more.
  - I would not take such a risk unless I had no choice.
questions:
  - What would you attempt if you knew you could not fail?
  - If nobody needed to earn money, how would people spend their lives?
  - If you could change one thing about your daily life, what would it be?
  - How would society change if people always said what they felt?
activities: [talk, talk, talk, meaning, repeat, gap, gap, order, fix, fix, will, will, use, use, talk, talk, talk]
