title: {en: Rethinking education, zh-Hant: 反思教育, zh: 反思教育}
level: advanced
picture: 🏫
topic: school
grammar: relative_clause
hint:
  en: A relative clause can identify someone or something, or simply add extra information.
  zh-Hant: 關係從句可以指明所說的人或事物，也可以只作補充說明。
  zh: 关系从句可以指明所说的人或事物，也可以只作补充说明。
words:
  - {word: curriculum, zh-Hant: 課程, zh: 课程}
  - {word: scholarship, zh-Hant: 獎學金, zh: 奖学金}
  - {word: lecture, zh-Hant: 講座, zh: 讲座}
  - {word: graduate, zh-Hant: 畢業生, zh: 毕业生}
  - {word: assessment, zh-Hant: 評估, zh: 评估}
  - {word: curiosity, zh-Hant: 好奇心, zh: 好奇心}
  - {word: research, zh-Hant: 研究, zh: 研究}
  - {word: potential, zh-Hant: 潛力, zh: 潜力}
examples:
  - Schools need a curriculum which prepares young people for an uncertain future.
  - The student who won the scholarship had taught herself advanced mathematics.
  - The lecture, which lasted nearly three hours, was surprisingly entertaining.
  - Employers value a graduate who can explain complex ideas clearly.
  - Children whose curiosity is encouraged tend to become independent learners.
  - The professor, whose research is widely respected, still teaches beginners.
questions:
  - What distinguishes teachers who inspire from those who simply instruct?
  - Which skills that adults need are rarely taught at school?
  - How should schools support students who do badly in exams?
  - Can you describe an experience which changed the way you learn?
activities: [talk, talk, talk, meaning, meaning, gap, gap, order, order, instruct, did, fix, fix, use, use, talk, talk]
