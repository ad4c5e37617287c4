title: {en: Healthy choices, zh-Hant: 健康的選擇, zh: 健康的选择}
level: intermediate
topic: health
grammar: modal
hint:
  en: Use "should" for advice, "must" for rules, and "might" for what is possible.
  zh-Hant: 建議用 should，規定用 must，可能發生的事用 might。
  zh: 建议用 should，规定用 must，可能发生的事用 might。
words:
  - {word: diet, zh-Hant: 飲食, zh: 饮食}
  - {word: stress, zh-Hant: 壓力, zh: 压力}
  - {word: headache, zh-Hant: 頭痛, zh: 头痛}
  - {word: fever, picture: 🤒, zh-Hant: 發燒, zh: 发烧}
  - {word: energy, zh-Hant: 精力, zh: 精力}
  - {word: sugar, zh-Hant: 糖, zh: 糖}
  - {word: dentist, zh-Hant: 牙醫, zh: 牙医}
  - {word: avoid, zh-Hant: 避免, zh: 避免}
examples:
  - You should include more vegetables in your diet.
  - Too much stress can keep you awake at night.
  - A short rest might help your headache.
  - You must stay at home if you have a fever.
  - We should avoid drinks with a lot of sugar.
  - Everyone should see a dentist once a year.
questions:
  - What should someone do to sleep better?
  - How can busy people find time to exercise?
  - What rules must visitors follow in a hospital?
  - What might happen to someone who never takes a break?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, fix, order, instruct, instruct, fix, use, talk, talk, talk, use]
