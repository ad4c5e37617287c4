title: {en: A birthday party, zh-Hant: 生日會, zh: 生日会}
level: beginner
topic: friends
grammar: future_will
hint:
  en: Put "will" before the verb to talk about the future.
  zh-Hant: 在動詞前面加 will，說將來的事。
  zh: 在动词前面加 will，说将来的事。
words:
  - {word: balloon, picture: 🎈, zh-Hant: 氣球, zh: 气球}
  - {word: present, picture: 🎁, zh-Hant: 禮物, zh: 礼物}
  - {word: candle, picture: 🕯️, zh-Hant: 蠟燭, zh: 蜡烛}
  - {word: cake, picture: 🍰, zh-Hant: 蛋糕, zh: 蛋糕}
  - {word: chocolate, picture: 🍫, zh-Hant: 朱古力, zh: 巧克力}
  - {word: music, picture: 🎵, zh-Hant: 音樂, zh: 音乐}
  - {word: party, zh-Hant: 派對, zh: 派对}
  - {word: birthday, zh-Hant: 生日, zh: 生日}
examples:
  - I will bring a big present.
  - My friends will come to the party.
  - We will make a chocolate cake.
  - She will give you a balloon.
  - They will dance to the music.
  - He will light the candle.
questions:
  - Imagine we are having a party. What will you bring?
  - What will you do on your next birthday?
  - What games will we play at our party?
  - A friend is coming tomorrow. What will you do together?
activities: [talk, talk, point, name, name, repeat, meaning, gap, order, will, will, will, tense, tense, fix, use, talk, talk]
