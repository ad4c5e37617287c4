title: {en: Plans for work, zh-Hant: 工作計劃, zh: 工作计划}
level: intermediate
picture: 💼
topic: jobs
grammar: going_to
hint:
  en: Use "going to" for something that you have already decided to do.
  zh-Hant: 說已經決定要做的事，用 going to。
  zh: 说已经决定要做的事，用 going to。
words:
  - {word: career, zh-Hant: 事業, zh: 事业}
  - {word: interview, zh-Hant: 面試, zh: 面试}
  - {word: company, zh-Hant: 公司, zh: 公司}
  - {word: salary, zh-Hant: 薪金, zh: 工资}
  - {word: course, zh-Hant: 課程, zh: 课程}
  - {word: manager, zh-Hant: 經理, zh: 经理}
  - {word: apply, zh-Hant: 申請, zh: 申请}
  - {word: engineer, zh-Hant: 工程師, zh: 工程师}
examples:
  - I am going to apply for a summer job.
  - She is going to start a career in nursing.
  - We are going to practise for the interview tonight.
  - They are going to set up their own company.
  - He is going to save half of his salary.
  - Are you going to take a course in design?
questions:
  - What are you going to do in the next twelve months?
  - How are you going to improve your English?
  - Imagine you have an interview next week. How are you going to prepare?
  - Which jobs do you think are going to become more popular?
activities: [talk, talk, talk, meaning, repeat, gap, gap, order, tense, tense, will, will, fix, use, use, talk, talk]
