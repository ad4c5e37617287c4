title: {en: "Exam practice: technology", zh-Hant: 考試練習：科技, zh: 考试练习：科技}
kind: exam
level: advanced
picture: 📱
parts:
  - say: Part one is a short interview.
    questions:
      - What kinds of technology do you use on an ordinary day?
      - How do you prefer to keep in touch with people?
      - Where do you get your news, and why?
      - What do you enjoy doing away from a screen?
  - say: Part two is a talk. Think for a minute, then speak for up to two minutes.
    questions:
      - Describe an occasion when technology solved or caused a problem for you. You should say where you were, what happened and what you did, and explain why you remember it.
    long: true
  - say: Part three is a discussion.
    questions:
      - Why do some people welcome new technology while others resist it?
      - Which everyday skills are we in danger of losing?
      - Who should be responsible when an automatic system makes a mistake?
  - say: Part four is an essay. Write about two hundred words.
    questions:
      - Many services that were once provided face to face are now available only online. Do the advantages of this change outweigh the disadvantages? Give reasons and examples.
    long: true
