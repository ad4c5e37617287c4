title: {en: Habits and routines, zh-Hant: 習慣與日常, zh: 习惯与日常}
level: intermediate
topic: time
grammar: present_simple
hint:
  en: Use the present simple for habits, and put words like "usually" before the main verb.
  zh-Hant: 說習慣用一般現在式，usually 這類詞放在主要動詞前面。
  zh: 说习惯用一般现在时，usually 这类词放在主要动词前面。
words:
  - {word: habit, zh-Hant: 習慣, zh: 习惯}
  - {word: alarm, picture: ⏰, zh-Hant: 鬧鐘, zh: 闹钟}
  - {word: diary, picture: 📔, zh-Hant: 日記, zh: 日记}
  - {word: journey, zh-Hant: 路程, zh: 路程}
  - {word: exercise, zh-Hant: 運動, zh: 运动}
  - {word: relax, zh-Hant: 放鬆, zh: 放松}
  - {word: meal, zh-Hant: 一頓飯, zh: 一顿饭}
  - {word: early, zh-Hant: 早, zh: 早}
examples:
  - My alarm usually rings at half past six.
  - She always writes in her diary before bed.
  - The journey to work takes about forty minutes.
  - We often share a meal with our neighbours.
  - How do you relax after a busy day?
  - He never wakes up early at the weekend.
questions:
  - What do you usually do on a weekday morning?
  - How is your weekend different from the rest of your week?
  - Which of your habits helps you most, and how?
  - How do people around you relax in the evening?
activities: [talk, talk, talk, meaning, meaning, repeat, gap, gap, order, fix, instruct, instruct, fix, use, talk, talk, talk]
