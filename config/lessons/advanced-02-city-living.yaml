title: {en: City living, zh-Hant: 城市生活, zh: 城市生活}
level: advanced
picture: 🏙️
topic: home
grammar: comparative
hint:
  en: Words like "far", "considerably" and "slightly" show how big a difference is.
  zh-Hant: far、considerably 和 slightly 這類詞可以表示差別有多大。
  zh: far、considerably 和 slightly 这类词可以表示差别有多大。
words:
  - {word: rent, zh-Hant: 租金, zh: 租金}
  - {word: suburb, zh-Hant: 市郊, zh: 市郊}
  - {word: resident, zh-Hant: 居民, zh: 居民}
  - {word: spacious, zh-Hant: 寬敞的, zh: 宽敞的}
  - {word: affordable, zh-Hant: 負擔得起的, zh: 负担得起的}
  - {word: community, zh-Hant: 社區, zh: 社区}
  - {word: privacy, zh-Hant: 私隱, zh: 隐私}
  - {word: transport, zh-Hant: 交通運輸, zh: 交通运输}
examples:
  - The rent in the centre is considerably higher than most graduates can afford.
  - Life in a quiet suburb is far less stressful than life in the centre.
  - Their new flat is only slightly more spacious than the old one.
  - Public housing is much more affordable than anything on the private market.
  - A strong sense of community is often more valuable than modern facilities.
  - Public transport here is far more reliable than it used to be.
questions:
  - How does life in a large city compare with life in a small town?
  - Which matters more in a home, space or location, and why?
  - In what ways is finding a home harder or easier than it was a generation ago?
  - What would make cities more pleasant than they are now?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, order, fix, instruct, instruct, fix, use, use, talk, talk, talk]
