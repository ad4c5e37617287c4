title: {en: Lunch time, zh-Hant: 午餐時間, zh: 午餐时间}
level: beginner
topic: food
grammar: negative
hint:
  en: Put "do not" or "does not" before the verb to make it negative.
  zh-Hant: 在動詞前面加 do not 或 does not，表示否定。
  zh: 在动词前面加 do not 或 does not，表示否定。
words:
  - {word: pizza, picture: 🍕, zh-Hant: 薄餅, zh: 比萨饼}
  - {word: cheese, picture: 🧀, zh-Hant: 芝士, zh: 奶酪}
  - {word: carrot, picture: 🥕, zh-Hant: 紅蘿蔔, zh: 胡萝卜}
  - {word: tomato, picture: 🍅, zh-Hant: 番茄, zh: 番茄}
  - {word: potato, picture: 🥔, zh-Hant: 馬鈴薯, zh: 土豆}
  - {word: sandwich, picture: 🥪, zh-Hant: 三文治, zh: 三明治}
  - {word: tea, picture: 🍵, zh-Hant: 茶, zh: 茶}
  - {word: chicken, picture: 🍗, zh-Hant: 雞肉, zh: 鸡肉}
examples:
  - I do not like cheese.
  - She does not drink tea.
  - We do not eat pizza every day.
  - He does not want a sandwich.
  - They do not eat chicken.
  - This tomato is not red.
questions:
  - What food do you not like?
  - What do you not eat for breakfast?
  - What does a rabbit eat, and what does it not eat?
  - What drinks are not good for children?
activities: [talk, talk, point, point, name, name, repeat, meaning, gap, gap, order, fix, instruct, instruct, use, talk, talk]
