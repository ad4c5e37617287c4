title: {en: "Exam practice: places", zh-Hant: 考試練習：地方, zh: 考试练习：地方}
kind: exam
level: advanced
picture: 🗺️
parts:
  - say: Part one is a short interview.
    questions:
      - Where do you live, and what is the area like?
      - What do you like most about your neighbourhood?
      - How do you usually get around?
      - How has your area changed in recent years?
  - say: Part two is a talk. Think for a minute, then speak for up to two minutes.
    questions:
      - Describe a public place where you enjoy spending time. You should say where it is, when you go there and what you do there, and explain why it matters to you.
    long: true
  - say: Part three is a discussion.
    questions:
      - What makes a public space successful?
      - Why do people move to large cities, and what do they give up?
      - How should a city balance new development with protecting its past?
  - say: Part four is an essay. Write about two hundred words.
    questions:
      - Some people believe that private cars should be kept out of city centres. Others say that this would harm businesses and residents. Discuss both views and give your own opinion.
    long: true
