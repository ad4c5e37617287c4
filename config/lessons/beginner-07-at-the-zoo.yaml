title: {en: At the zoo, zh-Hant: 在動物園, zh: 在动物园}
level: beginner
topic: animals
grammar: there_is
hint:
  en: Say "there is" for one thing, and "there are" for more.
  zh-Hant: 一樣東西用 there is，多於一樣就用 there are。
  zh: 一样东西用 there is，多于一样就用 there are。
words:
  - {word: lion, picture: 🦁, zh-Hant: 獅子, zh: 狮子}
  - {word: tiger, picture: 🐯, zh-Hant: 老虎, zh: 老虎}
  - {word: monkey, picture: 🐒, zh-Hant: 猴子, zh: 猴子}
  - {word: elephant, picture: 🐘, zh-Hant: 大象, zh: 大象}
  - {word: panda, picture: 🐼, zh-Hant: 熊貓, zh: 熊猫}
  - {word: snake, picture: 🐍, zh-Hant: 蛇, zh: 蛇}
  - {word: bear, picture: 🐻, zh-Hant: 熊, zh: 熊}
  - {word: tree, picture: 🌳, zh-Hant: 樹, zh: 树}
examples:
  - There is a lion under the tree.
  - There is a tiger in the water.
  - There are two birds on the elephant.
  - There is a monkey on the rock.
  - There are three apples for the panda.
  - There is a snake in the grass.
questions:
  - What animals are there at the zoo?
  - What animals are there in the sea?
  - What is there in a park?
  - What is there for animals to eat at the zoo?
activities: [point, point, name, name, repeat, talk, talk, meaning, gap, gap, order, order, instruct, instruct, use, talk, talk]
