title: {en: Smart shopping, zh-Hant: 精明消費, zh: 精明消费}
level: intermediate
topic: shopping
grammar: comparative
hint:
  en: Use "more" with long adjectives, and forms like "cheaper" for short ones.
  zh-Hant: 較長的形容詞前面加 more，較短的就用 cheaper 這類形式。
  zh: 较长的形容词前面加 more，较短的就用 cheaper 这类形式。
words:
  - {word: price, zh-Hant: 價格, zh: 价格}
  - {word: quality, zh-Hant: 品質, zh: 质量}
  - {word: customer, zh-Hant: 顧客, zh: 顾客}
  - {word: brand, zh-Hant: 品牌, zh: 品牌}
  - {word: expensive, zh-Hant: 昂貴的, zh: 昂贵的}
  - {word: convenient, zh-Hant: 方便的, zh: 方便的}
  - {word: delivery, picture: 🚚, zh-Hant: 送貨, zh: 送货}
  - {word: discount, zh-Hant: 折扣, zh: 折扣}
examples:
  - The price online is lower than the price in town.
  - Good quality is more important than a famous name.
  - This brand is much cheaper than that one.
  - Fresh fruit is more expensive than it was last year.
  - Paying by card is more convenient than using cash.
  - The delivery was faster than we expected.
questions:
  - How does shopping online compare with going to a shop?
  - Which matters more to you, price or quality, and why?
  - How are markets different from supermarkets?
  - In what ways is life more convenient than it used to be?
activities: [talk, talk, meaning, meaning, repeat, gap, gap, order, fix, fix, instruct, instruct, use, use, talk, talk, talk]
