title: {en: "Exam practice: living well", zh-Hant: 考試練習：健康生活, zh: 考试练习：健康生活}
kind: exam
level: advanced
picture: 🌿
parts:
  - say: Part one is a short interview.
    questions:
      - What do you like to do when you have free time?
      - What kind of food do you enjoy, and why?
      - Which part of the day do you like best, and why?
      - How have your habits changed since you were younger?
  - say: Part two is a talk. Think for a minute, then speak for up to two minutes.
    questions:
      - Describe a change that improved your daily life. You should say what the change was, when you made it and how other people reacted, and explain why it made a difference.
    long: true
  - say: Part three is a discussion.
    questions:
      - Why do people find it difficult to change their habits?
      - How far does happiness depend on income?
      - What role should governments play in encouraging healthy living?
  - say: Part four is an essay. Write about two hundred words.
    questions:
      - In many places, people say that they have too little time for rest, friends and family. What are the causes of this problem, and what could individuals and employers do about it?
    long: true
