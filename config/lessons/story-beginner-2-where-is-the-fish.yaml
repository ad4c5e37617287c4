title: {en: "Where is the fish?", zh-Hant: 魚在哪裏？, zh: 鱼在哪里？}
kind: story
level: beginner
picture: 🐈
passage: |
  It is Sunday. Grandma buys three fish at the market. She puts them on the table in the kitchen. Then she goes to the garden.

  Grandma comes back. Now there are only two fish! She looks under the table. She looks behind the door. Where is the fish?

  Her cat, Lucky, is on the bed. He is sleeping, and his tummy is very round. Grandma laughs. "No dinner for you, Lucky!" she says.
comprehension:
  - {question: "How many fish does Grandma buy?", answers: [She buys three fish.]}
  - {question: "Where does she put the fish?", answers: [She puts them on the table., In the kitchen.]}
  - {question: "Where is Lucky?", answers: [He is on the bed.]}
  - {question: "Who eats the fish?", answers: [The cat eats it., Lucky.]}
questions:
  - What animals do you like?
  - What do you like to eat for dinner?
words:
  - {word: market, zh-Hant: 市場, zh: 市场}
  - {word: kitchen, zh-Hant: 廚房, zh: 厨房}
  - {word: garden, zh-Hant: 花園, zh: 花园}
  - {word: tummy, zh-Hant: 肚子, zh: 肚子}
  - {word: laugh, zh-Hant: 笑, zh: 笑}
