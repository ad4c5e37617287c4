title: {en: A night without electricity, zh-Hant: 停電的晚上, zh: 停电的晚上}
kind: story
level: intermediate
picture: 🔦
passage: |
  At eight o'clock one summer evening, all the lights in Nina's building went out. A storm had damaged a cable, and the repair would take all night.

  At first Nina was bored, because her phone had no battery left. Her flat soon became too hot, so the family carried some chairs down to the yard. Many of their neighbours had had the same idea.

  Mr Chan, who owned the corner shop, was worried that his ice cream would melt, so he gave it all away. Someone brought a guitar. Nina discovered that a girl on the ninth floor loved the same comics as she did.

  The electricity came back at dawn. Since then, the neighbours have met in the yard on the first Friday of every month, and everyone leaves their phone upstairs.
comprehension:
  - {question: "Why did the lights go out?", answers: [A storm had damaged a cable., Because of a storm.]}
  - {question: "Why did the family go down to the yard?", answers: [Their flat was too hot.]}
  - {question: "What did Mr Chan give away?", answers: [He gave away his ice cream.]}
  - {question: "How often do the neighbours meet now?", answers: [They meet once a month., On the first Friday of every month.]}
questions:
  - What would you do in an evening without electricity?
  - How well do you know your neighbours?
words:
  - {word: damage, zh-Hant: 損壞, zh: 损坏}
  - {word: cable, zh-Hant: 電纜, zh: 电缆}
  - {word: neighbour, zh-Hant: 鄰居, zh: 邻居}
  - {word: melt, zh-Hant: 融化, zh: 融化}
  - {word: dawn, zh-Hant: 黎明, zh: 黎明}
