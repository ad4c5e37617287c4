title: {en: My school bag, zh-Hant: 我的書包, zh: 我的书包}
level: beginner
topic: school
grammar: present_simple
hint:
  en: Say "I have" to tell me about your things.
  zh-Hant: 用 I have 說說你有哪些東西。
  zh: 用 I have 说说你有哪些东西。
words:
  - {word: book, picture: 📕, zh-Hant: 書, zh: 书}
  - {word: pen, picture: 🖊️, zh-Hant: 筆, zh: 笔}
  - {word: pencil, picture: ✏️, zh-Hant: 鉛筆, zh: 铅笔}
  - {word: bag, picture: 🎒, zh-Hant: 書包, zh: 书包}
  - {word: ruler, picture: 📏, zh-Hant: 尺子, zh: 尺子}
  - {word: chair, picture: 🪑, zh-Hant: 椅子, zh: 椅子}
  - {word: computer, picture: 💻, zh-Hant: 電腦, zh: 电脑}
  - {word: desk, zh-Hant: 書桌, zh: 书桌}
examples:
  - I have a red pen.
  - I like this book.
  - You have a big bag.
  - We use a computer at school.
  - I need a long ruler.
  - I write with a pencil.
questions:
  - What things do you have in your bag?
  - What do you write with?
  - What books do you like?
  - What do people do at school?
activities: [point, point, point, name, name, repeat, repeat, talk, talk, meaning, gap, order, instruct, instruct, talk, talk]
