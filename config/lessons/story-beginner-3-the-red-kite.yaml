title: {en: The red kite, zh-Hant: 紅風箏, zh: 红风筝}
kind: story
level: beginner
picture: 🪁
passage: |
  Last Saturday, Lily went to the park with her brother, Sam. It was windy, so they took their red kite. The kite flew very high.

  Then the wind stopped, and the kite fell into a tall tree. Lily jumped, but she was too short. Sam jumped, but he was too short, too.

  A gardener saw them. He had a long ladder, and he got the kite down. Lily and Sam said thank you, and they gave him an orange.
comprehension:
  - {question: "Where did Lily and Sam go?", answers: [They went to the park.]}
  - {question: "What was the weather like?", answers: [It was windy.]}
  - {question: "Where did the kite fall?", answers: [It fell into a tree.]}
  - {question: "What did they give the gardener?", answers: [They gave him an orange.]}
questions:
  - What do you like to do in the park?
  - Who helps you at home?
words:
  - {word: kite, zh-Hant: 風箏, zh: 风筝}
  - {word: windy, zh-Hant: 大風的, zh: 有风的}
  - {word: gardener, zh-Hant: 園丁, zh: 园丁}
  - {word: ladder, zh-Hant: 梯子, zh: 梯子}
  - {word: high, zh-Hant: 高, zh: 高}
