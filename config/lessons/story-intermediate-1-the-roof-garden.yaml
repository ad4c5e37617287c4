title: {en: The roof garden, zh-Hant: 天台花園, zh: 屋顶花园}
kind: story
level: intermediate
picture: 🍅
passage: |
  Nobody ever used the roof of Ka Ming's school. It was hot, grey and empty. One day his science teacher asked the class how they could improve it, and Ka Ming suggested growing vegetables there.

  They had no money for pots, so they collected old boxes from the market. For two months they watered the plants every morning. Then, during the Easter holiday, birds ate nearly all the young leaves.

  Some pupils wanted to give up, but a quiet girl called Priya had an idea. She hung old CDs above the boxes. They flashed in the sun, and the birds stayed away.

  By June the class had twenty kilos of tomatoes. They sold them to their parents, and used the money to buy books for the library.
comprehension:
  - {question: "What did Ka Ming suggest?", answers: [He suggested growing vegetables on the roof.]}
  - {question: "Why did they use old boxes?", answers: [They had no money for pots.]}
  - {question: "What happened during the holiday?", answers: [Birds ate the leaves., Birds ate the plants.]}
  - {question: "What did the class buy with the money?", answers: [They bought books.]}
questions:
  - What would you like to change about your school?
  - What have you ever tried to grow or make?
words:
  - {word: roof, zh-Hant: 天台, zh: 屋顶}
  - {word: improve, zh-Hant: 改善, zh: 改善}
  - {word: suggest, zh-Hant: 建議, zh: 建议}
  - {word: collect, zh-Hant: 收集, zh: 收集}
  - {word: flash, zh-Hant: 閃光, zh: 闪光}
