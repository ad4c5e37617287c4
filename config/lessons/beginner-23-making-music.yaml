title: {en: Making music, zh-Hant: 一起玩音樂, zh: 一起玩音乐}
level: beginner
topic: music
grammar: present_perfect
hint:
  en: Use "have" or "has" with a verb like "seen" to talk about your life so far.
  zh-Hant: 說到目前為止的經歷，用 have 或 has，再加 seen 這類過去分詞。
  zh: 说到目前为止的经历，用 have 或 has，再加 seen 这类过去分词。
words:
  - {word: drum, picture: 🥁, zh-Hant: 鼓, zh: 鼓}
  - {word: violin, picture: 🎻, zh-Hant: 小提琴, zh: 小提琴}
  - {word: radio, picture: 📻, zh-Hant: 收音機, zh: 收音机}
  - {word: trumpet, picture: 🎺, zh-Hant: 小號, zh: 小号}
  - {word: microphone, picture: 🎤, zh-Hant: 麥克風, zh: 麦克风}
  - {word: song, zh-Hant: 歌曲, zh: 歌曲}
  - {word: concert, zh-Hant: 音樂會, zh: 音乐会}
  - {word: band, zh-Hant: 樂隊, zh: 乐队}
examples:
  - I have heard this song before.
  - She has played the violin for two years.
  - We have never been to a concert.
  - Have you ever played a drum?
  - He has just joined a band.
  - They have bought a new radio.
questions:
  - What songs have you heard many times?
  - What instruments have you seen or tried?
  - Where have you heard beautiful music?
  - What new things have you learned this year?
activities: [point, point, name, meaning, repeat, repeat, talk, talk, gap, gap, order, tense, instruct, did, fix, use, talk, talk]
