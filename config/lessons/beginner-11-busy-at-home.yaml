title: {en: Busy at home, zh-Hant: 在家忙甚麼, zh: 在家忙什么}
level: beginner
topic: home
grammar: present_continuous
hint:
  en: For something happening now, use "am", "is" or "are" and a verb like "playing".
  zh-Hant: 說正在發生的事，用 am、is 或 are，再加 playing 這類動詞。
  zh: 说正在发生的事，用 am、is 或 are，再加 playing 这类动词。
words:
  - {word: bed, picture: 🛏️, zh-Hant: 床, zh: 床}
  - {word: door, picture: 🚪, zh-Hant: 門, zh: 门}
  - {word: bath, picture: 🛁, zh-Hant: 浴缸, zh: 浴缸}
  - {word: television, picture: 📺, zh-Hant: 電視, zh: 电视}
  - {word: sofa, picture: 🛋️, zh-Hant: 沙發, zh: 沙发}
  - {word: key, picture: 🔑, zh-Hant: 鑰匙, zh: 钥匙}
  - {word: kitchen, zh-Hant: 廚房, zh: 厨房}
  - {word: window, zh-Hant: 窗戶, zh: 窗户}
examples:
  - The cat is sleeping on my bed.
  - I am opening the door.
  - We are watching television now.
  - My father is cooking in the kitchen.
  - She is looking for her key.
  - They are sitting on the sofa.
questions:
  - What are you doing now?
  - What are you wearing today?
  - Think of a friend. What is your friend doing now?
  - Imagine a busy kitchen. What are the people doing?
activities: [point, point, name, name, repeat, repeat, doing, doing, gap, order, talk, talk, tense, fix, doing, talk, talk]
