title: {en: The cost of fashion, zh-Hant: 時裝的代價, zh: 时装的代价}
level: advanced
picture: 👗
topic: clothes
grammar: present_continuous
hint:
  en: The present continuous also describes trends that are developing around us.
  zh-Hant: 現在進行式也可以描述正在發展的趨勢。
  zh: 现在进行时也可以描述正在发展的趋势。
words:
  - {word: consumer, zh-Hant: 消費者, zh: 消费者}
  - {word: trend, zh-Hant: 潮流, zh: 潮流}
  - {word: fabric, zh-Hant: 布料, zh: 布料}
  - {word: waste, zh-Hant: 廢物, zh: 废物}
  - {word: designer, zh-Hant: 設計師, zh: 设计师}
  - {word: demand, zh-Hant: 需求, zh: 需求}
  - {word: sustainable, zh-Hant: 可持續的, zh: 可持续的}
  - {word: label, zh-Hant: 標籤, zh: 标签}
examples:
  - The average consumer is buying more clothes and keeping them for less time.
  - The trend towards renting outfits is spreading rapidly among young people.
  - Scientists are developing a new fabric made from orange peel.
  - The fashion industry is producing more waste than ever before.
  - Demand for sustainable clothing is growing steadily across Asia.
  - More shoppers are checking the label before they decide to buy.
questions:
  - How are attitudes to clothes changing where you live?
  - How is advertising influencing what people buy these days?
  - What are companies doing to reduce waste, and is it enough?
  - Which current trend is worrying or encouraging you most, and why?
activities: [talk, talk, talk, meaning, meaning, gap, gap, tense, tense, doing, doing, fix, use, use, talk, talk, talk]
