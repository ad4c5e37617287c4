title: {en: The changing workplace, zh-Hant: 轉變中的職場, zh: 转变中的职场}
level: advanced
picture: 🏢
topic: jobs
grammar: present_perfect
hint:
  en: Use the present perfect to connect past changes with their results today.
  zh-Hant: 用現在完成式，把過去的轉變和現在的結果連繫起來。
  zh: 用现在完成时，把过去的变化和现在的结果联系起来。
words:
  - {word: colleague, zh-Hant: 同事, zh: 同事}
  - {word: employer, zh-Hant: 僱主, zh: 雇主}
  - {word: promotion, zh-Hant: 晉升, zh: 晋升}
  - {word: deadline, zh-Hant: 截止日期, zh: 截止日期}
  - {word: flexible, zh-Hant: 靈活的, zh: 灵活的}
  - {word: industry, zh-Hant: 行業, zh: 行业}
  - {word: contract, zh-Hant: 合約, zh: 合同}
  - {word: responsibility, zh-Hant: 責任, zh: 责任}
examples:
  - My employer has recently introduced flexible hours for all members of staff.
  - She has taken on far more responsibility since her promotion.
  - We have never missed a deadline, despite being short of staff.
  - Automation has transformed the industry over the past two decades.
  - A former colleague has just offered me a place on her team.
  - They have finally signed the contract after months of negotiation.
questions:
  - How has the way people work changed in your lifetime?
  - Which skills have become more valuable in recent years, and why?
  - What has shaped your own ideas about success?
  - To what extent has working from home improved people's lives?
activities: [talk, talk, talk, meaning, meaning, gap, gap, tense, fix, instruct, did, fix, use, use, talk, talk, talk]
