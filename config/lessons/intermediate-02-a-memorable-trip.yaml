title: {en: A trip to remember, zh-Hant: 難忘的旅程, zh: 难忘的旅程}
level: intermediate
topic: travel
grammar: past_simple
hint:
  en: Use the past simple to tell the finished events of a story in order.
  zh-Hant: 用一般過去式，按次序講述已經結束的事。
  zh: 用一般过去时，按次序讲述已经结束的事。
words:
  - {word: airport, zh-Hant: 機場, zh: 机场}
  - {word: passport, zh-Hant: 護照, zh: 护照}
  - {word: luggage, picture: 🧳, zh-Hant: 行李, zh: 行李}
  - {word: flight, zh-Hant: 航班, zh: 航班}
  - {word: guide, zh-Hant: 導遊, zh: 导游}
  - {word: village, zh-Hant: 村莊, zh: 村庄}
  - {word: arrive, zh-Hant: 到達, zh: 到达}
  - {word: museum, zh-Hant: 博物館, zh: 博物馆}
examples:
  - We reached the airport just before midnight.
  - I left my passport in the back of a taxi.
  - She packed her luggage the night before the trip.
  - They missed their flight because of the heavy traffic.
  - Our guide took us to a tiny fishing village.
  - What time did you arrive at the museum?
questions:
  - Where did you go on a day that you remember well, and what happened?
  - What did you do the last time a journey went wrong?
  - What surprised you the last time you visited a new place?
  - How did people travel a hundred years ago?
activities: [talk, talk, meaning, meaning, repeat, gap, tense, tense, did, did, fix, order, use, did, talk, talk, talk]
