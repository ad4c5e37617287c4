title: {en: My body, zh-Hant: 我的身體, zh: 我的身体}
level: beginner
topic: body
hint:
  en: Listen and tap the part of the body, then say its name.
  zh-Hant: 聽一聽，點選身體部位，然後說出它的名稱。
  zh: 听一听，点选身体部位，然后说出它的名称。
words:
  - {word: eye, picture: 👁️, zh-Hant: 眼睛, zh: 眼睛}
  - {word: ear, picture: 👂, zh-Hant: 耳朵, zh: 耳朵}
  - {word: nose, picture: 👃, zh-Hant: 鼻子, zh: 鼻子}
  - {word: mouth, picture: 👄, zh-Hant: 嘴巴, zh: 嘴巴}
  - {word: hand, picture: ✋, zh-Hant: 手, zh: 手}
  - {word: foot, picture: 🦶, zh-Hant: 腳, zh: 脚}
  - {word: leg, picture: 🦵, zh-Hant: 腿, zh: 腿}
  - {word: tooth, picture: 🦷, zh-Hant: 牙齒, zh: 牙齿}
examples:
  - This is my nose.
  - This is my hand.
  - It is an ear.
  - Open your mouth.
questions:
  - What is on your face?
  - What can you do with your hands?
  - What can you do with your feet?
  - What animals have big ears?
activities: [point, point, name, point, point, point, name, name, point, point, name, name, point, name, name, repeat, repeat]
