title: {en: People at work, zh-Hant: 各行各業, zh: 各行各业}
level: beginner
topic: jobs
grammar: present_simple
hint:
  en: Use "does" to ask about one other person, and "do" to ask about more.
  zh-Hant: 問另一個人的事用 does，問幾個人的事用 do。
  zh: 问另一个人的事用 does，问几个人的事用 do。
words:
  - {word: teacher, picture: 👩‍🏫, zh-Hant: 老師, zh: 老师}
  - {word: doctor, picture: 👨‍⚕️, zh-Hant: 醫生, zh: 医生}
  - {word: farmer, picture: 👨‍🌾, zh-Hant: 農夫, zh: 农民}
  - {word: cook, picture: 👨‍🍳, zh-Hant: 廚師, zh: 厨师}
  - {word: pilot, picture: 👨‍✈️, zh-Hant: 飛機師, zh: 飞行员}
  - {word: singer, picture: 👩‍🎤, zh-Hant: 歌手, zh: 歌手}
  - {word: driver, zh-Hant: 司機, zh: 司机}
  - {word: nurse, zh-Hant: 護士, zh: 护士}
examples:
  - A doctor helps sick people.
  - The farmer grows rice and vegetables.
  - Our teacher tells funny stories.
  - Where does the nurse work?
  - What does a pilot do?
  - The driver starts work at six.
questions:
  - What does a teacher do every day?
  - What job do you like, and why?
  - How does a doctor help people?
  - What does a farmer do in the morning?
activities: [point, point, name, name, talk, talk, meaning, repeat, gap, gap, order, fix, instruct, instruct, use, talk, talk, talk]
