title: {en: Getting dressed, zh-Hant: 穿衣服, zh: 穿衣服}
level: beginner
topic: clothes
grammar: imperative
hint:
  en: To ask someone to do something, say "please" and then the verb.
  zh-Hant: 請別人做事時，先說 please，再說動詞。
  zh: 请别人做事时，先说 please，再说动词。
words:
  - {word: hat, picture: 👒, zh-Hant: 帽子, zh: 帽子}
  - {word: coat, picture: 🧥, zh-Hant: 外套, zh: 外套}
  - {word: dress, picture: 👗, zh-Hant: 連衣裙, zh: 连衣裙}
  - {word: shoe, picture: 👞, zh-Hant: 鞋, zh: 鞋}
  - {word: shirt, picture: 👔, zh-Hant: 襯衫, zh: 衬衫}
  - {word: scarf, picture: 🧣, zh-Hant: 圍巾, zh: 围巾}
  - {word: trousers, picture: 👖, zh-Hant: 長褲, zh: 长裤}
  - {word: socks, picture: 🧦, zh-Hant: 襪子, zh: 袜子}
examples:
  - Please put on your coat.
  - Please take off your hat.
  - Do not forget your scarf.
  - Please wash your dirty socks.
  - Do not sit on my dress.
  - Please give me that blue shirt.
questions:
  - It is cold today. What do you tell a friend to wear?
  - It is very hot. What do you tell me to put on?
  - There are clothes on the floor. What do you ask me to do?
  - You are the teacher. What do you tell the class to do?
activities: [point, point, name, name, repeat, repeat, instruct, instruct, instruct, gap, order, talk, talk, fix, use, talk, talk]
