title: {en: Tom's bag, zh-Hant: 湯姆的書包, zh: 汤姆的书包}
kind: story
level: beginner
picture: 🚌
passage: |
  Tom has a green bag. Every day he goes to school by bus. Today he is sleepy. He gets off the bus, and he leaves his bag on the seat.

  At school, Tom cannot find his book. "Oh no! My bag is on the bus!" he says. His friend Mei gives him a pencil.

  At lunch time, a woman comes to the school. She is the bus driver, and she has the green bag! Tom is very happy. He draws a picture for her.
comprehension:
  - {question: "What colour is Tom's bag?", answers: [It is green.]}
  - {question: "Where does Tom leave his bag?", answers: [He leaves it on the bus., On the seat.]}
  - {question: "What does Mei give Tom?", answers: [She gives him a pencil.]}
  - {question: "Who brings the bag to school?", answers: [The bus driver., A woman.]}
questions:
  - How do you go to school?
  - What is in your bag?
words:
  - {word: sleepy, zh-Hant: 想睡, zh: 想睡}
  - {word: seat, zh-Hant: 座位, zh: 座位}
  - {word: driver, zh-Hant: 司機, zh: 司机}
  - {word: leave, zh-Hant: 留下, zh: 留下}
  - {word: draw, zh-Hant: 畫, zh: 画}
