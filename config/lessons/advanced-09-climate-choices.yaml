title: {en: The climate ahead, zh-Hant: 未來的氣候, zh: 未来的气候}
level: advanced
picture: 🌍
topic: nature
grammar: future_will
hint:
  en: Say "will be doing" for actions in progress in the future, and "will have done" for those complete by then.
  zh-Hant: 將來正在進行的事用 will be doing，到時已經完成的事用 will have done。
  zh: 将来正在进行的事用 will be doing，到时已经完成的事用 will have done。
words:
  - {word: climate, zh-Hant: 氣候, zh: 气候}
  - {word: species, zh-Hant: 物種, zh: 物种}
  - {word: drought, zh-Hant: 旱災, zh: 旱灾}
  - {word: resource, zh-Hant: 資源, zh: 资源}
  - {word: coast, zh-Hant: 海岸, zh: 海岸}
  - {word: adapt, zh-Hant: 適應, zh: 适应}
  - {word: fuel, zh-Hant: 燃料, zh: 燃料}
  - {word: policy, zh-Hant: 政策, zh: 政策}
examples:
  - By the end of the century, the climate will have changed dramatically.
  - Many species will have disappeared before scientists can study them.
  - Farmers will be facing severe drought far more frequently.
  - Fresh water will become our most precious natural resource.
  - Cities along the coast will have to adapt to rising seas.
  - Within a decade, many ships will be running on cleaner fuel.
questions:
  - What will have changed most about daily life fifty years from now?
  - How will people be travelling and producing energy in the future?
  - Who will bear the cost of protecting the environment, and who ought to?
  - How will future generations judge the choices we are making?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, tense, will, will, fix, fix, use, use, talk, talk, talk]
