title: {en: "Exam practice: learning", zh-Hant: 考試練習：學習, zh: 考试练习：学习}
kind: exam
level: advanced
picture: 📚
parts:
  - say: Part one is a short interview.
    questions:
      - How do you spend a typical weekday?
      - What did you most enjoy learning as a child?
      - Do you prefer learning alone or with other people, and why?
      - What would you like to learn in the future?
  - say: Part two is a talk. Think for a minute, then speak for up to two minutes.
    questions:
      - Describe something that you found hard to learn at first. You should say what it was, where you learned it and what helped you, and explain why you kept going.
    long: true
  - say: Part three is a discussion.
    questions:
      - How do adults and children differ in the way they learn?
      - How well do examinations measure ability?
      - Who should pay when workers need to learn new skills, and why?
  - say: Part four is an essay. Write about two hundred words.
    questions:
      - Some people argue that a year of practical work teaches young adults more than a year of study. To what extent do you agree? Support your view with reasons and examples.
    long: true
