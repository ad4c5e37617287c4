title: {en: Protecting nature, zh-Hant: 保護大自然, zh: 保护大自然}
level: intermediate
topic: nature
grammar: conditional
hint:
  en: For a real possibility, use the present after "if" and "will" for the result.
  zh-Hant: 說有可能發生的事，if 後面用現在式，結果用 will。
  zh: 说有可能发生的事，if 后面用现在时，结果用 will。
words:
  - {word: forest, picture: 🌲, zh-Hant: 森林, zh: 森林}
  - {word: ocean, picture: 🌊, zh-Hant: 海洋, zh: 海洋}
  - {word: plastic, zh-Hant: 塑膠, zh: 塑料}
  - {word: rubbish, zh-Hant: 垃圾, zh: 垃圾}
  - {word: pollution, zh-Hant: 污染, zh: 污染}
  - {word: recycle, picture: ♻️, zh-Hant: 回收, zh: 回收}
  - {word: protect, zh-Hant: 保護, zh: 保护}
  - {word: planet, zh-Hant: 星球, zh: 星球}
examples:
  - If we cut down the forest, many animals will lose their homes.
  - The ocean will be cleaner if we use less plastic.
  - If you leave rubbish here, the monkeys will eat it.
  - If more people cycle to work, there will be less pollution.
  - We will save energy if we recycle our cans.
  - These birds will disappear unless we protect them.
questions:
  - What will happen if we keep using so much plastic?
  - If your town plants more trees, how will life change?
  - What will people do if summers get much hotter?
  - If you have a free day outdoors soon, how will you spend it?
activities: [talk, talk, talk, meaning, repeat, gap, gap, order, order, will, will, fix, fix, use, talk, talk, talk]
