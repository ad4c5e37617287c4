title: {en: The untranslatable letter, zh-Hant: 難以翻譯的信, zh: 难以翻译的信}
kind: story
level: advanced
picture: 📜
passage: |
  While clearing out the attic, Daniel came across a letter that his great-grandmother had sent from Portugal in 1952. Since nobody in the family still spoke Portuguese, he photographed it and let an app translate it.

  The result was fluent but baffling. According to the app, she had spent the entire winter "swallowing frogs". Daniel's uncle concluded that the family must have been desperately poor, and the story was soon being repeated as fact.

  Unconvinced, Daniel showed the original to a retired teacher who lived nearby. She burst out laughing. The expression, she explained, simply means putting up with something unpleasant without complaining. His great-grandmother had merely been describing life with a bossy landlady.

  Daniel has since enrolled in an evening class. He still uses the app, and finds it remarkably useful, but he no longer assumes that a sentence must be accurate just because it sounds confident.
comprehension:
  - {question: "Where did Daniel find the letter?", answers: [He found it in the attic.]}
  - {question: "What did his uncle conclude?", answers: [That the family had been very poor.]}
  - {question: "Who explained the expression?", answers: [A retired teacher.]}
  - {question: "What has Daniel done since?", answers: [He has enrolled in an evening class., He has started to learn Portuguese.]}
questions:
  - Which expression in your language is hard to translate?
  - Is it still worth learning languages when machines can translate?
words:
  - {word: attic, zh-Hant: 閣樓, zh: 阁楼}
  - {word: baffling, zh-Hant: 令人困惑的, zh: 令人困惑的}
  - {word: conclude, zh-Hant: 斷定, zh: 断定}
  - {word: landlady, zh-Hant: 女房東, zh: 女房东}
  - {word: accurate, zh-Hant: 準確的, zh: 准确的}
