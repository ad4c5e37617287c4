title: {en: A day out, zh-Hant: 出外遊玩, zh: 外出游玩}
level: beginner
topic: travel
grammar: past_simple
hint:
  en: Some verbs have a special past form, like "went", "saw" and "took".
  zh-Hant: 有些動詞的過去式很特別，例如 went、saw 和 took。
  zh: 有些动词的过去式很特别，例如 went、saw 和 took。
words:
  - {word: bus, picture: 🚌, zh-Hant: 巴士, zh: 公交车}
  - {word: train, picture: 🚆, zh-Hant: 火車, zh: 火车}
  - {word: boat, picture: ⛵, zh-Hant: 小船, zh: 小船}
  - {word: plane, picture: ✈️, zh-Hant: 飛機, zh: 飞机}
  - {word: taxi, picture: 🚕, zh-Hant: 的士, zh: 出租车}
  - {word: beach, picture: 🏖️, zh-Hant: 沙灘, zh: 沙滩}
  - {word: ticket, picture: 🎫, zh-Hant: 票, zh: 票}
  - {word: map, picture: 🗺️, zh-Hant: 地圖, zh: 地图}
examples:
  - We went to the beach yesterday.
  - I took the bus to town.
  - She saw a big plane.
  - He bought a ticket this morning.
  - They came home by train.
  - I found a map in my bag.
questions:
  - Think of a fun day. Where did you go?
  - What did you see the last time you went out?
  - How did you get there, the last time you went somewhere new?
  - What did you eat on your last day out?
activities: [talk, talk, point, point, name, meaning, repeat, gap, gap, tense, tense, did, did, did, fix, use, talk, talk]
