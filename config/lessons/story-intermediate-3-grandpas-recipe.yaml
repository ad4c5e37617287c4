title: {en: Grandpa's recipe, zh-Hant: 爺爺的食譜, zh: 爷爷的食谱}
kind: story
level: intermediate
picture: 🥟
passage: |
  Leo's grandfather made the best dumplings in town, but he had never written the recipe down. "It is all in my hands," he used to say.

  When Leo asked how much ginger he used, Grandpa only answered, "Enough." So Leo made a plan. Every Sunday he stood beside him with the kitchen scales, and weighed each bowl before and after Grandpa had used it.

  After six weeks he had a page full of numbers. He followed them exactly, yet his dumplings were too dry. Grandpa tasted one and laughed. "The cabbage is different in winter," he explained. "You have to feel it, and add a little water."

  Leo still keeps the page, but he rarely looks at it. These days he and Grandpa cook side by side, and the family cannot tell whose dumplings are whose.
comprehension:
  - {question: "What food is Grandpa good at making?", answers: [He is good at making dumplings.]}
  - {question: "What did Leo use to weigh the bowls?", answers: [He used the kitchen scales.]}
  - {question: "What was wrong with Leo's dumplings?", answers: [They were too dry.]}
  - {question: "What did Grandpa tell him to add?", answers: [He told him to add some water.]}
questions:
  - What have you learnt from an older person?
  - Which dish would you like to learn to cook?
words:
  - {word: recipe, zh-Hant: 食譜, zh: 食谱}
  - {word: dumpling, zh-Hant: 餃子, zh: 饺子}
  - {word: ginger, zh-Hant: 薑, zh: 姜}
  - {word: scales, zh-Hant: 磅, zh: 秤}
  - {word: rarely, zh-Hant: 很少, zh: 很少}
